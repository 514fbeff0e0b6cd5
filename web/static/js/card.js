// Playing cards, drawn from the shapes in templates/art/deck.svg. The indices are large, to be read across a room.

import { moveByArrowKeys } from "./arrow-keys.js";
import { button, html, svg } from "./dom.js";
import { cornerIndex, faceName, SUIT_NAMES } from "./face-names.js";
import { COLOURS, DECKS, deckOf, faceOf, LATIN_SUITS, rankAndSuit, UNKNOWN_SUIT } from "./faces.js";
import { tr, trc } from "./i18n.js";

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."SHCD"];

const DECK_NAMES = { french: "♠ ♥ ♣ ♦", latin: tr("Spanish or Italian"), german: trc("kind of deck", "German"), numbers: tr("Numbers") };

/** The suits that are not drawn in black. */
const INKS = {
  H: "red",
  D: "red",
  coins: "yellow",
  cups: "red",
  swords: "blue",
  batons: "green",
  acorns: "brown",
  leaves: "green",
  bells: "yellow",
};

const [LEFT, MIDDLE, RIGHT] = [39.5, 55, 70.5];
const sides = (...heights) =>
  heights.flatMap((y) => [
    [LEFT, y],
    [RIGHT, y],
  ]);
const middle = (...heights) => heights.map((y) => [MIDDLE, y]);

/** The centres of the pips, on a card of 110 × 154. */
const PIPS = {
  2: middle(44, 110),
  3: middle(40, 77, 114),
  4: sides(48, 106),
  5: [...sides(48, 106), ...middle(77)],
  6: sides(48, 77, 106),
  7: [...sides(48, 77, 106), ...middle(62.5)],
  8: [...sides(48, 77, 106), ...middle(62.5, 91.5)],
  9: [...sides(45, 66, 88, 109), ...middle(77)],
  T: [...sides(45, 66, 88, 109), ...middle(55.5, 98.5)],
};

/** A face such as `"7H"`, `"7-coins"` or `"joker"`; anything else is a card that nobody could name. */
export const cardFace = (face) => framed(face, suited);

/** For a card that is too small for its pips, or has only its top uncovered. */
export const boldFace = (face) => framed(face, atAGlance);

function framed(face, drawSuited) {
  const [rank, suit] = rankAndSuit(face);
  const draw = suit === UNKNOWN_SUIT || COLOURS.includes(suit) ? rankAlone : drawSuited;
  const drawing = rank ? draw(rank, suit) : shape(face === "joker" ? "joker" : "unknown");
  const colour = INKS[suit] ?? (COLOURS.includes(suit) ? suit : "black");
  const label = faceName(face);
  return svg("svg", { class: `face ${colour}`, viewBox: "0 0 110 154", role: "img", "aria-label": label }, drawing);
}

export function cardBack() {
  return svg("svg", { class: "back", viewBox: "0 0 110 154", "aria-hidden": "true" }, shape("back"));
}

export function tileBack() {
  return svg("svg", { class: "back tile", viewBox: "0 0 110 110", "aria-hidden": "true" }, shape("tile-back"));
}

/** A square card with the picture at `url`. If there is none, or it has been deleted, the card shows its name. */
export function cardPicture(url, name) {
  const named = () => html("span", { class: "face picture" }, name);
  if (!url) return named();
  const onerror = ({ target }) => target.replaceWith(named());
  return html("img", { class: "face picture", src: url, alt: name, draggable: "false", onerror });
}

/** Draw the cards that a template has marked with `data-face`. */
export function drawFaces(within) {
  for (const card of within.querySelectorAll("[data-face]")) card.replaceWith(cardFace(card.dataset.face));
}

/** The kind of deck that a card was last picked from, since the next is likely to be of the same. */
let lastDeck;

/** A whole deck to choose from, with `current` marked, under a choice of the kind of deck. */
export function cardPicker(current, onPick, kind = deckOf(current) ?? lastDeck ?? "french") {
  const choice = (face) => {
    const onclick = () => {
      lastDeck = kind;
      onPick(face);
    };
    const attributes = { class: "card-button", "aria-current": face === current && "true", "data-key": face, onclick };
    return button(attributes, boldFace(face));
  };
  const { suits, ranks } = DECKS[kind];
  const faces = [...suits.flatMap((suit) => ranks.map((rank) => faceOf(rank, suit))), "joker"];
  const deck = html("div", { class: "deck", "data-kind": kind, "--ranks": ranks.length }, faces.map(choice));
  moveByArrowKeys(deck);

  const switchTo = (other) => {
    const next = cardPicker(current, onPick, other);
    picker.replaceWith(next);
    next.querySelector("[aria-pressed=true]").focus();
  };
  const kinds = Object.keys(DECKS).map((each) =>
    button({ class: "small", "aria-pressed": String(each === kind), onclick: () => switchTo(each) }, DECK_NAMES[each]),
  );
  const group = html("div", { class: "row", role: "group", "aria-label": tr("Kind of deck") }, kinds);
  const picker = html("div", { class: "stack" }, group, deck);
  return picker;
}

function indexText(rank, suit, attributes, twoDigitsWide) {
  const text = cornerIndex(faceOf(rank, suit));
  const fitting = { textLength: text.length > 1 && twoDigitsWide, lengthAdjust: "spacingAndGlyphs" };
  return svg("text", { ...attributes, ...fitting }, text);
}

function suited(rank, suit) {
  const index = (transform) =>
    svg("g", { transform }, indexText(rank, suit, { x: 18, y: 32 }, 28), pip(suit, [15, 44], 14));
  return [index(), index("rotate(180 55 77)"), centrepiece(rank, suit)];
}

/** Other decks' courts often bear no index, so they are known by their figures. */
function atAGlance(rank, suit) {
  const index = indexText(rank, suit, { x: 33, y: 53, "font-size": 60 }, 54);
  const large =
    "JQK".includes(rank) && !SUITS.includes(suit)
      ? court(rank, suit, { transform: "translate(5.5 34) scale(0.9)" })
      : shape(`suit-${suit}`, { transform: "translate(55 107) scale(3.4)" });
  return [index, pip(suit, [83, 32], 36), large];
}

/** A number card, whose colour is also written out, or a card of which only the rank is known. */
function rankAlone(rank, suit) {
  const number = indexText(rank, suit, { x: 55, y: 102, "font-size": 72 }, 72);
  if (suit === UNKNOWN_SUIT) return number;
  return [shape("number-card"), number, svg("text", { class: "colour-name", x: 55, y: 141 }, SUIT_NAMES[suit])];
}

function centrepiece(rank, suit) {
  if (rank === "A") return pip(suit, [55, 77], 54);
  if (!PIPS[rank]) return court(rank, suit);
  const size = Math.max(16, 34 - 2.5 * PIPS[rank].length);
  return PIPS[rank].map((centre) => pip(suit, centre, size));
}

/** Only a French deck has queens. A knight goes by his horse, and an Ober is drawn like an Unter. */
function court(rank, suit, attributes) {
  const figure = rank !== "Q" || SUITS.includes(suit) ? rank : LATIN_SUITS.includes(suit) ? "knight" : "J";
  return shape(`court-${figure}`, attributes);
}

function pip(suit, [x, y], size) {
  const transform = `translate(${x} ${y}) rotate(${y > 77 ? 180 : 0}) scale(${size / 20})`;
  return shape(`suit-${suit}`, { transform });
}

function shape(name, attributes) {
  return svg("use", { href: `#${name}`, ...attributes });
}
