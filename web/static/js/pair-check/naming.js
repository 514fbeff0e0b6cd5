// Asking which card one is.

import { cardPicker } from "../card.js";
import { option } from "../dialogs.js";
import { html } from "../dom.js";
import { tr } from "../i18n.js";
import { closeSheet, showSheet } from "../sheet.js";
import { toastError } from "../toast.js";
import { closeUp } from "./marks.js";

/** @import { Card, Scene } from "./server.js" */

/**
 * @param {Scene} scene
 * @param {number} index
 * @param {(mended: Scene) => Promise<void>} onAnswer
 */
export function askWhichCard(scene, index, onAnswer) {
  const card = scene.cards[index];

  /** @param {Card[]} instead */
  function replace(instead) {
    const cards = scene.cards.flatMap((each) => (each === card ? instead : each));
    return onAnswer({ ...scene, cards, trouble: null }).then(closeSheet, toastError);
  }

  const drop = option(tr("It is not a card"), () => replace([]));
  showSheet(
    tr("Which card is this?"),
    html("div", { class: "row" }, closeUp(card, scene), drop),
    cardPicker(card.face, (/** @type {string} */ face) => replace([{ ...card, face, sure: true }])),
  );
}
