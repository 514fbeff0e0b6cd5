// The form in templates/house-rules.html, for one game or for a tournament.

import { html, redraw, showText } from "../dom.js";
import { tr, trc, trn } from "../i18n.js";
import { request } from "../request.js";
import { cardSetChoice, cardSetsFor } from "./card-sets.js";
import { USUAL, USUAL_HOUSE_RULES, changed, isSame } from "./choices.js";
import { showDeal } from "./deal.js";
import { showPartsFor } from "./games.js";
import { Rulebook } from "./rulebook.js";

const counting = (first, last, step = 1) =>
  Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step);

export const CARD_COUNTS = counting(4, 104, 2);
const COLUMNS = counting(2, 13);
const LEVELS = counting(1, 18);
const TURN_SECONDS = [5, 10, 15, 20, 30, 45, 60, 120];
const GRIDS = { 12: "4 × 3", 16: "4 × 4", 20: "5 × 4", 24: "6 × 4", 30: "6 × 5", 36: "6 × 6", 52: "13 × 4" };

const cardCount = (cards, grid) => [trn("{count} card", "{count} cards", cards), grid].filter(Boolean).join(", ");
const turnTimer = (seconds) => (seconds ? trn("{count} second", "{count} seconds", seconds) : trc("no turn timer", "Off"));

export class RulesForm {
  #panel;
  #onChange;
  #rulebook;
  #traits = [];
  #rules = USUAL;

  /** The picture `sets` and the taught `decks`, once the server has listed them. */
  #cupboard = null;

  /** The deck that the ranks were last fitted to. */
  #deckOfRanks = null;

  constructor(panel, onChange) {
    this.#panel = panel;
    this.#onChange = onChange;
    this.#rulebook = new Rulebook(panel, this);
    panel.addEventListener("change", ({ target }) => this.change(choiceIn(target.closest("[name]"))));
    panel.querySelector(".usual-rules").addEventListener("click", () => this.change(this.#usualHouseRules));
  }

  /** Offer the choices that a game with these traits has, beginning from `rules`. */
  async open(traits, rules) {
    this.#traits = traits;
    this.#rules = USUAL;
    this.#cupboard = this.#deckOfRanks = null;
    this.change(rules);
    this.#rulebook.refresh();

    // If the server is out of reach the page says so already, and playing cards can still be chosen.
    const listed = await request("GET", this.#isOnScreen ? "/api/sets" : "/api/decks").catch(() => null);
    if (traits !== this.#traits) return;
    this.#cupboard = { sets: [], decks: [], ...listed };
    this.change({});
  }

  /** The fields of a `start` that this game takes. */
  get chosen() {
    const applies = ([name]) => !this.#control(name).closest("[data-when][hidden]");
    return { on_screen: this.#isOnScreen, ...Object.fromEntries(Object.entries(this.#rules).filter(applies)) };
  }

  /** A set or a deck that is not on offer gives way to the usual one. */
  change(changes) {
    const rules = (this.#rules = changed(this.#rules, { ...changes, ...this.#ranksAfter(changes) }));
    if (this.#cupboard && !this.#cardSets.some(({ id }) => id === rules.card_set)) rules.card_set = USUAL.card_set;
    if (this.#cupboard && !this.#decks.some(({ id }) => id === rules.deck)) rules.deck = USUAL.deck;
    this.#drawControls();
    this.#drawRemarks();
    this.#onChange(this.chosen);
  }

  /** A taught deck may lack some ranks, and then none of those is asked for unless somebody ticks it. */
  #ranksAfter({ deck = this.#rules.deck, ranks = this.#rules.ranks }) {
    if (!this.#cupboard || deck === this.#deckOfRanks) return {};
    const wasUsual = ranks === this.#ranksOf(this.#deckOfRanks);
    const kept = [...(ranks ?? "")].filter((rank) => this.#ranksOf(deck).includes(rank)).join("");
    this.#deckOfRanks = deck;
    return { ranks: wasUsual || !kept ? this.#ranksOf(deck) : kept };
  }

  #ranksOf(deck) {
    return this.#cupboard?.decks.find(({ id }) => id === deck)?.ranks ?? USUAL.ranks;
  }

  get #usualHouseRules() {
    return { ...USUAL_HOUSE_RULES, ranks: this.#ranksOf(this.#rules.deck) };
  }

  get #isOnScreen() {
    return this.#traits.includes("screen");
  }

  get #cardSets() {
    return cardSetsFor(this.#isOnScreen, this.#cupboard?.sets ?? []);
  }

  get #decks() {
    return this.#cupboard?.decks.filter(({ kind }) => kind === this.#rules.card_set) ?? [];
  }

  #control(name) {
    return this.#panel.querySelector(`[name="${name}"]`);
  }

  #drawControls() {
    const rules = this.#rules;
    const deckNames = new Map(this.#decks.map(({ id, name }) => [id, name]));
    const circumstances = [rules.card_set, rules.two_decks && "two-decks", deckNames.size > 0 && "taught"];
    showPartsFor([...this.#traits, ...circumstances], this.#panel.querySelectorAll("[data-when]"));

    const columns = COLUMNS.filter((each) => each <= rules.cards);
    this.#offer("cards", CARD_COUNTS, (cards) => cardCount(cards, !this.#isOnScreen && GRIDS[cards]));
    this.#offer("columns", [null, ...columns], (each) =>
      each ? `${each} × ${Math.ceil(rules.cards / each)}` : tr("The usual"),
    );
    this.#offer("level", LEVELS, (level) => tr("Level {level} of {levels}", { level, levels: LEVELS.length }));
    this.#offer("turn_seconds", [null, ...TURN_SECONDS], turnTimer);
    this.#offer("deck", [null, ...deckNames.keys()], (id) => deckNames.get(id) ?? tr("One that I have not taught"));
    redraw(this.#control("card_set"), this.#cardSets, (sets) => sets.map(cardSetChoice));

    for (const input of this.#panel.querySelectorAll("input[name]")) {
      input.checked = [true, input.value].includes(rules[input.name]);
    }
    for (const box of this.#control("ranks").elements) box.checked = rules.ranks.includes(box.value);
    for (const foul of this.#control("fouls").elements) foul.value = rules.fouls[foul.dataset.foul] ?? "announce";
  }

  /** The present value is always among the options, since a script may have saved one that the form lacks. */
  #offer(name, values, label) {
    const options = [...new Set([...values, this.#rules[name]])].map((value) => [value ?? "", label(value)]);
    redraw(this.#control(name), options, () => options.map(([value, text]) => html("option", { value }, text)));
    this.#control(name).value = this.#rules[name] ?? "";
  }

  #drawRemarks() {
    const { chosen } = this;
    const isUnusual = ([name, usual]) => name in chosen && !isSame(chosen[name], usual);
    const changes = Object.entries(this.#usualHouseRules).filter(isUnusual).length;
    // Translators: how many house rules differ from the usual ones.
    const tally = trn("{count} changed", "{count} changed", changes);
    showText(this.#panel.querySelector(".changes"), changes > 0 ? tally : null);
    this.#rulebook.draw();
    const set = this.#cardSets.find(({ id }) => id === chosen.card_set);
    showDeal(this.#panel.querySelector(".deal"), this.#traits.includes("contest") && chosen, set);
  }
}

function choiceIn({ name, type, value, checked, elements }) {
  if (name === "ranks") return { ranks: [...elements].map((box) => (box.checked ? box.value : "")).join("") };
  if (name === "fouls") {
    const unusual = [...elements].filter((select) => select.selectedIndex > 0);
    return { fouls: Object.fromEntries(unusual.map((select) => [select.dataset.foul, select.value])) };
  }
  if (type === "checkbox") return { [name]: checked };
  const isNumber = ["cards", "level", "columns", "turn_seconds"].includes(name);
  return { [name]: (isNumber ? Number(value) : value) || null };
}
