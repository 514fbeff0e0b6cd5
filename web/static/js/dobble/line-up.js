// Choosing the game, who plays it, with how many symbols, and for how long.

import { byId, html, redraw } from "../dom.js";
import { draftOf, fillIn, keepDraft, valuesOf } from "../drafts.js";
import { act, actOnGame, news, onNews } from "../table.js";

const form = byId("race-form");
const nameFields = [...form.elements.player];
let isFilledIn = false;
let awaitsPhones = false;

/** Someone whom the table knows keeps their spelling and colour, and is still a little one. A head start is Memory's. */
function seatOf(name) {
  const isTheirs = (seat) => seat.name.localeCompare(name, undefined, { sensitivity: "accent" }) === 0;
  return { name, ...news.table.roster.find(isTheirs), head_start: 0 };
}

/** Two who last played apart may have had the same colour. */
function withOwnColours(seats) {
  const isTaken = (seat, index) => seats.slice(0, index).some(({ colour }) => colour === seat.colour);
  return seats.map((seat, index) => (isTaken(seat, index) ? { ...seat, colour: null } : seat));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const names = nameFields.map(({ value }) => value.trim()).filter(Boolean);
  const { game, symbols, extent, phones } = Object.fromEntries(new FormData(form));
  const players = withOwnColours(names.map(seatOf));
  keepDraft("race", null);
  awaitsPhones = Boolean(phones);
  if (!(await act("start", { kind: game, players, symbols: Number(symbols), length: extent }))) awaitsPhones = false;
});

// The game waits in a pause, while everyone finds their seat on their own phone.
onNews(({ phase }) => {
  if (!awaitsPhones || phase !== "playing") return;
  awaitsPhones = false;
  actOnGame("pause");
});

form.addEventListener("input", () => keepDraft("race", valuesOf(form.elements)));

onNews(({ roster, last_setup: last }) => {
  redraw(byId("known-names"), roster, () => roster.map(({ name }) => html("option", { value: name })));
  if (isFilledIn) return;
  isFilledIn = true;
  const people = last?.players.filter(({ computer }) => !computer) ?? [];
  nameFields.forEach((field, index) => (field.value ||= people[index]?.name ?? ""));
  if (last?.symbols) form.elements.symbols.value = last.symbols;
  fillIn(form.elements, draftOf("race") ?? []);
  if (location.hash) form.elements.game.value = location.hash.slice(1);
});
