// The cards of a race, and the taps and keys that point at their symbols. Only the server says who was first.
// Each player has a seat with the card that they tap. The cards that they compare it with lie in the middle.

import { byId, html, redraw, showText, spoken } from "../dom.js";
import { tr, trn, withElements } from "../i18n.js";
import { nameTag, playerNamed } from "../player.js";
import { may, news, send } from "../table.js";
import { toast, toastError } from "../toast.js";
import { ownSeat } from "./own-seat.js";
import { mark, symbolsOf } from "./round-card.js";

/**
 * @typedef {{ name: string, number: number, colour: string, score: number, left: boolean }} Player
 * @typedef {{ name: string, player: string | null, card: import("./round-card.js").CardSymbol[] | null }} Stack
 * @typedef {{ player: string, wrong: string | null, taps: string, compares: string[] }} Hand
 * @typedef {object} Race The view of the game, as docs/api.md describes it.
 * @property {string} id
 * @property {Player[]} players
 * @property {Hand[]} hands
 * @property {Stack[]} stacks
 * @property {{ by: string, face: string, cards: string[] } | null} won
 * @property {boolean} begun
 * @property {string} progress
 * @property {string} task
 */

/** A row of the keyboard for each seat. Two players have the rows that are furthest apart. */
const KEYS = ["12345678", "ZXCVBNM,", "QWERTYUI", "ASDFGHJK"];
const TOO_LATE = 409;

const [arena, cards, seats, middle] = /** @type {HTMLElement[]} */ (["arena", "cards", "hands", "middle"].map(byId));

/** @param {Race} game */
export function drawArena(game) {
  const alone = ownSeat(game);
  const hands = game.hands.filter(({ player }) => (alone ? player === alone.name : !playerOf(game, player).left));
  const isBetween = (/** @type {Stack} */ { name }) =>
    hands.some(({ compares }) => compares.includes(name)) && !hands.some(({ taps }) => taps === name);
  const between = game.stacks.filter(isBetween);
  Object.assign(cards.dataset, { seats: hands.length, between: between.length });

  const layout = [game.id, hands.map(({ player }) => player), between.map(({ name }) => name)];
  redraw(seats, layout, () => hands.map(() => emptyPlace("seat")));
  redraw(middle, layout, () => between.map(() => emptyPlace("compared")));
  for (const [index, hand] of hands.entries()) drawSeat(seats.children[index], hand, game);
  for (const [index, stack] of between.entries()) drawCompared(middle.children[index], stack, alone, game);

  showText(byId("task"), game.task);
  showText(byId("progress"), game.progress);
  redraw(byId("standing"), alone && game.players.map(({ name, score }) => [name, score]), () =>
    game.players.map((player) => html("li", { class: "caption" }, scoreTag(player))),
  );
}

/**
 * The tap names the moment that was on the screen, so one that loses a close race is merely too late.
 * @param {string} player
 * @param {string[]} picks
 */
function point(player, picks) {
  const { id, moment } = news.table.game;
  if (!may("play")) return;
  send("pick", { game: id, moment, player, picks }).catch((error) => error.status === TOO_LATE || toastError(error));
}

/** @param {string} className */
function emptyPlace(className) {
  const parts = [html("div", { class: "round-card" }), html("p", { class: "caption" })];
  return html("div", { class: className, role: "group" }, parts, html("p", { class: "wait" }, tr("Wait…")));
}

/**
 * Where everyone looks at the same card, each seat has a copy: that is how one screen knows whose finger it was.
 * @param {Element} seat
 * @param {Hand} hand
 * @param {Race} game
 */
function drawSeat(seat, { player: name, taps, wrong }, game) {
  const player = playerOf(game, name);
  const stack = /** @type {Stack} */ (game.stacks.find((each) => each.name === taps));
  const isCopy = stack.player !== name;
  const label = isCopy ? tr("{player} taps here", { player: name }) : tr("{player}’s card", { player: name });
  const hasCardElsewhere = isCopy && game.stacks.some((each) => each.player === name);
  seat.setAttribute("aria-label", label);
  seat.setAttribute("data-colour", player.colour);
  seat.classList.toggle("is-copy", isCopy);
  seat.classList.toggle("is-waiting", Boolean(wrong));
  drawCard(seat.children[0], stack, (face) => point(name, [face]), KEYS[player.number - 1], game);
  mark(seat, "is-wrong", wrong);
  const tapsHere = () => withElements(tr("{player} taps here"), { player: html("bdi", {}, name) }).filter(Boolean);
  redraw(seat.children[1], [player.score], () => (hasCardElsewhere ? tapsHere() : scoreTag(player)));
}

/**
 * On a player's own screen every finger is theirs, so these cards can be tapped too.
 * @param {Element} place
 * @param {Stack} stack
 * @param {{ name: string } | undefined} alone
 * @param {Race} game
 */
function drawCompared(place, stack, alone, game) {
  const holder = stack.player ? playerOf(game, stack.player) : null;
  const winner = game.won?.cards.includes(stack.name) ? playerOf(game, game.won.by) : null;
  place.setAttribute("aria-label", holder ? tr("{player}’s card", { player: holder.name }) : tr("The middle card"));
  place.setAttribute("data-colour", (holder ?? winner)?.colour ?? "");
  drawCard(place.children[0], stack, alone ? (face) => point(alone.name, [face, stack.name]) : null, "", game);
  redraw(place.children[1], holder && [holder.score], () => holder && scoreTag(holder));
}

/**
 * @param {Element} element
 * @param {Stack} stack
 * @param {((face: string) => void) | null} onTap
 * @param {string} keys
 * @param {Race} game
 */
function drawCard(element, { name, card }, onTap, keys, { won, begun }) {
  element.classList.toggle("face-down", !card && !begun);
  element.classList.toggle("is-gone", !card && begun);
  redraw(element, [card, begun], () => (card ? symbolsOf(card, onTap, keys) : !begun && tr("Get ready…")));
  mark(element, "is-shared", won?.cards.includes(name) ? won.face : null);
}

/** @param {Player} player */
function scoreTag(player) {
  const points = html("b", { class: "points", "aria-hidden": "true" }, player.score);
  return [nameTag(player), points, spoken(trn("{count} card", "{count} cards", player.score))];
}

/**
 * @param {Race} game
 * @param {string} name
 * @returns {Player}
 */
function playerOf({ players }, name) {
  return playerNamed(players, name);
}

addEventListener("keydown", (event) => {
  if (arena.hidden || document.querySelector("dialog[open]")) return;
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  // Some keyboards give digits only with Shift.
  const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key.toUpperCase();
  const symbol = arena.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!(symbol instanceof HTMLElement)) return;
  event.preventDefault();
  arena.classList.add("has-keys");
  symbol.click();
});

// On a shared screen, nothing tells whose finger is on a card in the middle.
middle.addEventListener("pointerdown", () => {
  if (!ownSeat(news.table.game)) toast(tr("Tap the symbol on the card in front of you."));
});

// A finger that rests on a symbol must not open the picture's menu.
arena.addEventListener("contextmenu", (event) => event.preventDefault());
