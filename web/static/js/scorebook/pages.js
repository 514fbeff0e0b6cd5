// The scorebook's pages. The part of the address after "#" names one, and the server draws it.

import { chooseAvatar } from "../avatar-chooser.js";
import { drawFaces } from "../card.js";
import { byId, fill, html, icon, redraw } from "../dom.js";
import { groupActions } from "../groups/actions.js";
import { prepareGroupForm } from "../groups/form.js";
import { tr, trc } from "../i18n.js";
import { offerPicture } from "../picture/sharing.js";
import { Refusal } from "../request.js";
import { news, onNews, tableId } from "../table.js";
import { explained, toastError } from "../toast.js";
import { backupActions } from "./backups.js";
import { historyActions } from "./history.js";
import { prepareNewTournament } from "./new-tournament.js";
import { tableActions } from "./tables.js";
import { tournamentActions } from "./tournament.js";
import { typedInActions } from "./typed-in.js";

const PAGE = /^#(\/\w+(?:\/\w+)*(?:\?.*)?)$/;
const ACTIONS = {
  "choose-avatar": ({ name, avatar }) => chooseAvatar({ name, avatar }),
  ...backupActions,
  ...groupActions,
  ...historyActions,
  ...tableActions,
  ...tournamentActions,
  ...typedInActions,
  picture: offerPicture,
};

const book = byId("scorebook");
const all = (selector) => [...book.querySelectorAll(selector)];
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
  if (!page) return showTitle();
  try {
    const markup = await fetchPage(page);
    if (mine === latestFetch) show(markup);
  } catch (error) {
    if (mine !== latestFetch) return;
    if (!(error instanceof Refusal)) shown.edition = null;
    const way = html("a", { href: "#/tournaments" }, tr("Scorebook"));
    const heading = html("h1", {}, tr("That page cannot be shown"));
    fill(book, heading, html("p", { class: "paper" }, explained(error), " ", way));
  }
}

/** The server's templates escape every name, and the content policy would run no script from here in any case. */
function show(markup) {
  const putBack = book.hasChildNodes() ? readersPlace() : goToTop;
  book.innerHTML = markup;
  // By these keys, focus.js gives the focus back to the control that had it.
  for (const each of all("a, summary, .scrolls")) each.dataset.key = each.href ?? each.ariaLabel ?? each.textContent;
  drawFaces(book);
  showTitle();
  if (byId("new-tournament")) prepareNewTournament(byId("new-tournament"));
  if (byId("group-form")) prepareGroupForm(byId("group-form"));
  putBack();
}

function showTitle() {
  document.title = [book.querySelector("h1")?.textContent, "pairwatch"].filter(Boolean).join(" · ");
}

/** The focus goes to the heading, or where typing is to begin. On a touch screen, a keyboard would hide the page. */
function goToTop() {
  const heading = Object.assign(book.querySelector("h1"), { tabIndex: -1 });
  const firstField = matchMedia("(pointer: fine)").matches && book.querySelector("[data-typed-first]");
  scrollTo(0, 0);
  (firstField || heading).focus({ preventScroll: true });
}

/** Any table's result draws the page again. Returns a function that puts back what was opened and scrolled. */
function readersPlace() {
  const opened = all("details").map(({ open }) => open);
  const scrolled = all(".scrolls").map(({ scrollLeft }) => scrollLeft);
  return () => {
    all("details").forEach((each, index) => (each.open = opened[index]));
    all(".scrolls").forEach((each, index) => (each.scrollLeft = scrolled[index]));
  };
}

/** One link in the top bar leads into the scorebook, and out again. */
function drawDoor(page) {
  const link = byId("door");
  const table = news.tables.length > 1 && tableId;
  byId("table-name").textContent = table ? tr("Table {table}", { table }) : "";
  const wayBack = table ? tr("Back to table {table}", { table }) : tr("Back to the table");
  link.href = page ? "#" : "#/tournaments";
  link.classList.toggle("way-back", Boolean(page));
  redraw(link, [Boolean(page), table], () =>
    page
      ? [icon("back"), html("b", { "aria-hidden": "true" }, trc("go back", "Back")), html("span", {}, wayBack)]
      : [icon("cup"), html("span", {}, tr("Scorebook"))],
  );
}

book.addEventListener("click", async ({ target }) => {
  const { action, given } = target.closest("[data-action]")?.dataset ?? {};
  try {
    if (action) await ACTIONS[action](JSON.parse(given));
  } catch (error) {
    toastError(error);
  }
});
onNews(refresh);
