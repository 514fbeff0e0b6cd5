// What the camera saw of a card, and the look back that uncovers it once the card is face down again.

import { button, html } from "../dom.js";
import { evidenceUrl, hasTiles } from "../game/cards.js";
import { tr } from "../i18n.js";
import { onSheetClosed } from "../sheet.js";
import { actOnGame, news } from "../table.js";

let isOurLook = false;

export function evidencePicture({ flip, evidence }) {
  const look = hasTiles() ? "evidence tile" : "evidence";
  return evidence && html("img", { class: look, src: evidenceUrl(flip), alt: tr("What the camera saw") });
}

export function lookBackPanel(why, onclick) {
  return html("div", { class: "look-back" }, html("p", {}, why), button({ class: "gold", onclick }, tr("Look back")));
}

/** A look back that ends when the sheet is closed. */
export function offerLookBack() {
  const why = tr("These cards are face down again. You can look, but the whole table is told.");
  return lookBackPanel(why, async () => (isOurLook = await actOnGame("look-back")));
}

onSheetClosed(() => {
  if (isOurLook && news.table.game?.looking_back) actOnGame("close-look-back");
  isOurLook = false;
});
