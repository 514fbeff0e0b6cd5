// The cards of the game in play, whatever they are: playing cards, a set's pictures, or tiles as the camera saw them.

import { boldFace, cardBack, cardFace, cardPicture, tileBack } from "../card.js";
import { html } from "../dom.js";
import { faceName } from "../face-names.js";
import { isUnnamed } from "../faces.js";
import { tr } from "../i18n.js";
import { news, tableUrl } from "../table.js";

const cardSet = () => news.table.game.setup.card_set ?? "playing";

export const hasPlayingCards = () => cardSet() === "playing";
export const hasTiles = () => cardSet() === "tiles";

/** A flip's number comes round again in the next game, and a page reuses a picture whose address it has seen. */
export const evidenceUrl = (flip) => `${tableUrl}/evidence/${flip}?${news.table.game.id}`;

/** A playing card with no name is shown as the camera saw it. */
const isPictured = (card) => isUnnamed(card.face) && card.evidence;

export function cardName({ face, label }) {
  return hasPlayingCards() ? faceName(face) : (label ?? tr("tile"));
}

export function drawCard(card) {
  if (isPictured(card)) return html("img", { class: "face photo", src: evidenceUrl(card.flip), alt: cardName(card) });
  if (hasPlayingCards()) return cardFace(card.face);
  return cardPicture(card.picture ?? (card.evidence ? evidenceUrl(card.flip) : null), cardName(card));
}

/** For a card that is drawn small, or mostly covered. */
export function drawSmallCard(card) {
  return hasPlayingCards() && !isPictured(card) ? boldFace(card.face) : drawCard(card);
}

export function drawBack() {
  return hasPlayingCards() ? cardBack() : tileBack();
}
