// The cards of a race, and the taps and keys that point at their symbols. Only the server says who was first.

import { button, byId, html, redraw, spoken } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { nameTag, playerNamed } from "../player.js";
import { may, news, send } from "../table.js";
import { toast, toastError } from "../toast.js";

/** A row of the keyboard for each seat. Two players have the rows that are furthest apart. */
const KEYS = ["12345678", "ZXCVBNM,", "QWERTYUI", "ASDFGHJK"];
const TOO_LATE = 409;

const arena = byId("arena");

/** The tap names the card that was in the middle, so one that loses a close race is merely too late. */
function point(player, face) {
  const { id, moment } = news.table.game;
  if (!may("play")) return;
  send("pick", { game: id, moment, player, picks: [face] }).catch(
    (error) => error.status === TOO_LATE || toastError(error),
  );
}

function placing({ x, y, radius, angle_deg }) {
  return { class: "symbol", "--x": x, "--y": y, "--radius": radius, "--angle": `${angle_deg}deg` };
}

const picture = ({ picture: src, label }) => html("img", { src, alt: label, draggable: "false" });

/** A click comes only when a lone finger lifts, so fingers count as they land. A click with no pointer is a key's. */
function symbolButton(symbol, player, key) {
  const onpointerdown = (event) => event.button === 0 && point(player, symbol.face);
  const onclick = (event) => event.detail === 0 && point(player, symbol.face);
  return button(
    { ...placing(symbol), "data-face": symbol.face, "data-key": key, "aria-keyshortcuts": key, onpointerdown, onclick },
    picture(symbol),
    html("kbd", { "aria-hidden": "true" }, key),
  );
}

function seat({ name, colour }) {
  return html(
    "div",
    { class: "seat", "data-colour": colour, role: "group", "aria-label": tr("{player}’s card", { player: name }) },
    html("div", { class: "round-card" }),
    html("p", { class: "caption" }),
    html("p", { class: "wait" }, tr("Wait…")),
  );
}

function drawSeat(element, { player: name, card, wrong }, index, { players, won }) {
  const [face, caption, wait] = element.children;
  const player = playerNamed(players, name);
  redraw(face, card, () => card.map((symbol, place) => symbolButton(symbol, name, KEYS[index][place])));
  redraw(caption, [player.score], () => [
    nameTag(player),
    html("b", { class: "points", "aria-hidden": "true" }, player.score),
    spoken(trn("{count} card", "{count} cards", player.score)),
  ]);
  wait.hidden = !wrong;
  element.hidden = player.left;
  element.classList.toggle("is-waiting", Boolean(wrong));
  mark(face, "is-wrong", wrong);
  mark(face, "is-shared", won?.by === name && won.face);
}

function middleCard(card) {
  const symbols = card.map((symbol) => html("span", { ...placing(symbol), "data-face": symbol.face }, picture(symbol)));
  return html("div", { class: "round-card", role: "group", "aria-label": tr("The middle card") }, symbols);
}

function mark(card, className, face) {
  for (const each of card.querySelectorAll(".symbol")) each.classList.toggle(className, each.dataset.face === face);
}

export function drawArena(game) {
  const { hands, middle, players, won } = game;
  const seated = players.map(({ name, colour }) => ({ name, colour }));
  const left = trn("{count} card left", "{count} cards left", game.cards_left);
  arena.dataset.seats = hands.length;
  redraw(byId("hands"), [game.id, seated], () => seated.map(seat));
  hands.forEach((hand, index) => drawSeat(byId("hands").children[index], hand, index, game));
  redraw(byId("middle"), [middle], () => [
    middle ? middleCard(middle) : html("div", { class: "round-card face-down" }, tr("Get ready…")),
    html("p", { class: "caption" }, game.cards_left === 1 ? tr("The last card") : left),
  ]);
  byId("middle").dataset.colour = won ? playerNamed(players, won.by).colour : "";
  mark(byId("middle"), "is-shared", won?.face);
}

addEventListener("keydown", (event) => {
  if (arena.hidden || event.repeat || event.ctrlKey || event.metaKey || event.altKey || byId("sheet").open) return;
  // Some keyboards give digits only with Shift.
  const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key.toUpperCase();
  const symbol = arena.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!symbol) return;
  event.preventDefault();
  arena.classList.add("has-keys");
  symbol.click();
});

// Nothing tells whose finger is on the middle card.
byId("middle").addEventListener("pointerdown", () => toast(tr("Tap the symbol on your own card.")));

// A finger that rests on a symbol must not open the picture's menu.
arena.addEventListener("contextmenu", (event) => event.preventDefault());
