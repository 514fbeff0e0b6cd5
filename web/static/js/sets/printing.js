// The three forms that end in a PDF. Each keeps its link in step with its fields, and offers only what can be printed.

import { byId, fill, html, redraw, showText } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { onSets, sets } from "./sets.js";

const FEWEST_PAIRS = 2;
const LETTER_COUNTRIES = ["US", "CA", "MX", "PH", "CL", "CO", "VE"];

const [tilesForm, rulesForm, deckForm] = ["tiles-form", "rules-form", "deck-form"].map(byId);

export function showTilesOf({ id }) {
  tilesForm.elements.set.value = id;
  offerPairs();
  showTiles();
  location.hash = "tiles";
}

function offerSets() {
  const choices = (some) => some.map(({ id, name }) => [id, name]);
  offer(tilesForm.elements.set, choices(sets));
  const others = sets.filter(({ id }) => id !== "symbols");
  offer(deckForm.elements.set, [["", tr("pairwatch’s symbols")], ...choices(others)]);
  offerPairs();
  showTiles();
  showDeck();
}

function offer(select, choices) {
  const chosen = select.value;
  fill(
    select,
    choices.map(([value, label]) => html("option", { value, selected: value === chosen }, label)),
  );
}

const chosenIn = (form) => sets.find(({ id }) => id === form.elements.set.value);

/** From all of them downwards, so that all is what a newly chosen set starts with. */
function offerPairs() {
  const most = Math.max(chosenIn(tilesForm).pictures.length, FEWEST_PAIRS);
  const counts = Array.from({ length: most - FEWEST_PAIRS + 1 }, (_, fewer) => most - fewer);
  fill(
    tilesForm.elements.pairs,
    counts.map((count) => html("option", {}, count)),
  );
}

function showTiles() {
  const set = chosenIn(tilesForm);
  const pairs = Number(tilesForm.elements.pairs.value);
  const preview = byId("tiles-preview");
  preview.classList.toggle("round-tiles", tilesForm.elements.round.value === "true");
  redraw(preview, set.pictures.slice(0, pairs), (pictures) =>
    pictures.map(({ url, name }) => html("li", {}, html("img", { src: url, alt: name, loading: "lazy" }))),
  );
  link(tilesForm, shortfall(set, pairs));
}

/** The browser can print a name in any script, and the PDF's font cannot. */
function showRules() {
  link(rulesForm);
  const name = rulesForm.elements.name.value;
  byId("print-rules").search = new URLSearchParams(name ? { name } : {});
}

function showDeck() {
  link(deckForm, shortfall(chosenIn(deckForm), Number(deckForm.elements.order.selectedOptions[0].dataset.pictures)));
}

function shortfall(set, needed) {
  if (!set || set.pictures.length >= needed) return null;
  const gaps = { name: set.name, size: set.pictures.length };
  return trn(
    "That needs {count} picture, and {name} has {size}.",
    "That needs {count} pictures, and {name} has {size}.",
    needed,
    gaps,
  );
}

function link(form, trouble) {
  const fields = [...form.elements].map((each) => [each.name, each.type === "checkbox" ? each.checked : each.value]);
  const save = form.querySelector("a[download]");
  save.href = `${form.dataset.pdf}?${new URLSearchParams(fields.filter(([, value]) => value !== ""))}`;
  save.hidden = Boolean(trouble);
  showText(form.querySelector(".trouble"), trouble);
}

const usualPaper = LETTER_COUNTRIES.includes(navigator.language.split("-")[1]) ? "letter" : "a4";
for (const form of [tilesForm, rulesForm, deckForm]) form.elements.paper.value = usualPaper;

tilesForm.elements.set.addEventListener("change", offerPairs);
tilesForm.addEventListener("change", showTiles);
deckForm.addEventListener("change", showDeck);
rulesForm.addEventListener("change", showRules);
showRules();
onSets(offerSets);
