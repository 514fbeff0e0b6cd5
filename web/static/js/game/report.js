// "Report a problem": the game's log and its pictures, saved as a zip on this device.

import { button, html, icon } from "../dom.js";
import { openSheet } from "../live-sheet.js";
import { closeSheet } from "../sheet.js";
import { actOnGame, tableUrl } from "../table.js";
import { words } from "../words.js";

function offer({ isOpen }) {
  const save = { class: "button gold", href: `${tableUrl}/report`, download: true, onclick: closeSheet };
  return [
    html("p", {}, words.aboutReport),
    isOpen
      ? html("a", save, icon("save"), words.saveReport)
      : html(
          "div",
          { class: "look-back" },
          html("p", {}, words.whyReportLooksBack),
          button({ class: "gold", onclick: () => actOnGame("look-back") }, words.lookBack),
        ),
  ];
}

export function reportProblem() {
  openSheet(words.reportProblem, ({ game }) => game && { isOpen: Boolean(game.result) || game.looking_back }, offer);
}
