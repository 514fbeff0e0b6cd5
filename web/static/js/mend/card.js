// Correcting one flip: it was another card, or it never happened.

import { cardPicker } from "../card.js";
import { button, html } from "../dom.js";
import { faceName } from "../face-names.js";
import { deckOf } from "../faces.js";
import { cardName, hasTiles } from "../game/cards.js";
import { tr } from "../i18n.js";
import { openSheet } from "../live-sheet.js";
import { news } from "../table.js";
import { evidencePicture, offerLookBack } from "./evidence.js";
import { proposeCorrection } from "./proposal.js";
import { mayMendTurns } from "./rights.js";

export const mendLabel = (card) => tr("Correct this card: {card}", { card: cardName(card) });

export function mendCard(flip) {
  const title = hasTiles() ? tr("What went wrong?") : tr("Which card was it?");
  openSheet(title, ({ game }) => game && findFlip(game, flip), picker);
}

/** The first card of a turn is on the map before there is a turn to hold it. */
function findFlip(game, flip) {
  const cards = game.turns.flatMap(({ cards, hidden }) => cards.map((card) => ({ ...card, hidden })));
  const upturned = game.map?.places.map(({ flip, face }) => ({ flip, face, evidence: true })) ?? [];
  return [...cards, ...upturned].find((card) => card.flip === flip);
}

/** The kind of deck of most of the cards that are to be seen. The card that is being corrected may be of none. */
function deckInPlay(card) {
  const played = news.table.game.turns.flatMap(({ cards }) => cards);
  const kinds = [card, ...played].flatMap(({ face }) => deckOf(face) ?? []);
  const count = (kind) => kinds.filter((each) => each === kind).length;
  return [...kinds].sort((one, other) => count(other) - count(one))[0];
}

function picker(card) {
  const { flip } = card;
  const unflip = () => proposeCorrection({ kind: "no-flip", flip }, tr("That card was never turned."));
  const change = (face) =>
    proposeCorrection({ kind: "card", flip, face }, tr("That card was {card}.", { card: faceName(face) }));
  const neverTurned = mayMendTurns() && button({ onclick: unflip }, tr("This card was never turned"));
  return [
    html("div", { class: "row" }, evidencePicture(card), neverTurned),
    !hasTiles() && (card.hidden && !card.face ? offerLookBack() : cardPicker(card.face, change, deckInPlay(card))),
  ];
}
