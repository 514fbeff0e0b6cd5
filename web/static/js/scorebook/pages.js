// The scorebook's pages. The part of the address after "#" names one, and the server draws it.

import { drawFaces } from "../card.js";
import { byId, fill, html, icon } from "../dom.js";
import { Refusal } from "../request.js";
import { news, onNews, tableId } from "../table.js";
import { explained, toastError } from "../toast.js";
import { historyDeeds } from "./history.js";
import { prepareNewTournament } from "./new-tournament.js";
import { tableDeeds } from "./tables.js";
import { tournamentDeeds } from "./tournament.js";
import { words } from "./words.js";

const PAGE = /^#(\/\w+(?:\/\w+)*(?:\?.*)?)$/;
const DEEDS = { ...historyDeeds, ...tableDeeds, ...tournamentDeeds };

const book = byId("scorebook");
let shown = {};
let latestFetch = 0;

/** The page that the address names, if any. */
export const pageWanted = () => location.hash.match(PAGE)?.[1];

async function fetchPage(page) {
  const response = await fetch(`/scorebook${page}`);
  if (!response.ok) throw new Refusal((await response.json()).error, response.status);
  return response.text();
}

async function refresh() {
  const page = pageWanted();
  const isAnother = page !== shown.page;
  drawDoor(page);
  if (!isAnother && (news.scorebook === shown.edition || book.querySelector("[data-holds-still]"))) return;
  shown = { page, edition: news.scorebook };
  const mine = ++latestFetch;
  if (isAnother) fill(book);
  if (!page) return;
  try {
    const markup = await fetchPage(page);
    if (mine === latestFetch) show(markup);
  } catch (error) {
    if (mine !== latestFetch) return;
    if (!(error instanceof Refusal)) shown.edition = null;
    fill(book, html("p", { class: "paper" }, explained(error), " ", html("a", { href: "#/games" }, words.scorebook)));
  }
}

/** The server's templates escape every name, and the content policy would run no script from here in any case. */
function show(markup) {
  const isFirstSight = !book.hasChildNodes();
  const controls = () => [...book.querySelectorAll("a, button")];
  const focused = controls().indexOf(document.activeElement);
  book.innerHTML = markup;
  drawFaces(book);
  if (byId("new-tournament")) prepareNewTournament(byId("new-tournament"));
  if (isFirstSight) scrollTo(0, 0);
  (isFirstSight ? book : controls()[focused])?.focus({ preventScroll: true });
}

/** One link in the top bar leads into the scorebook, and out again. */
function drawDoor(page) {
  const door = byId("door");
  const table = news.tables.length > 1 && tableId;
  const label = page ? words.backToTable(table) : words.scorebook;
  byId("table-name").textContent = table ? words.table(table) : "";
  if (door.textContent === label) return;
  door.href = page ? "#" : "#/tournaments";
  fill(door, icon(page ? "cards" : "cup"), html("span", {}, label));
}

book.addEventListener("click", async ({ target }) => {
  const deed = target.closest("[data-do]")?.dataset;
  try {
    if (deed) await DEEDS[deed.do](JSON.parse(deed.with));
  } catch (error) {
    toastError(error);
  }
});
onNews(refresh);
