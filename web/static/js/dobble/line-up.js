// Choosing who races, with how many symbols, and for how long.

import { byId, html, redraw } from "../dom.js";
import { draftOf, fillIn, keepDraft, valuesOf } from "../drafts.js";
import { act, news, onNews } from "../table.js";

const SHORT = 5;

const form = byId("race-form");
const nameFields = [...form.elements.player];
let isFilledIn = false;

/** A deck has a card for each of its symbols, and each player holds one. */
const wholePile = (symbols, players) => symbols * (symbols - 1) + 1 - players;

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

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const names = nameFields.map(({ value }) => value.trim()).filter(Boolean);
  const symbols = Number(form.elements.symbols.value);
  const cards = { short: SHORT, usual: null, whole: wholePile(symbols, names.length) }[form.elements.extent.value];
  keepDraft("race", null);
  act("start", { kind: "dobble", players: withOwnColours(names.map(seatOf)), symbols, cards });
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
});
