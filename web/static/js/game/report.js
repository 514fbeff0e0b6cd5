// "Report a problem": the game's log and its pictures, saved as a zip on this device.

import { html, icon } from "../dom.js";
import { tr } from "../i18n.js";
import { openSheet } from "../live-sheet.js";
import { lookBackPanel } from "../mend/evidence.js";
import { closeSheet } from "../sheet.js";
import { actOnGame, tableUrl } from "../table.js";

function offer({ isOpen }) {
  const save = { class: "button gold", href: `${tableUrl}/report`, download: true, onclick: closeSheet };
  const about = tr(
    "A report is a zip of this game’s moves, its players’ names and the pictures of its cards. Saved at the computer, it also holds any video that was recorded. It is sent nowhere.",
  );
  const why = tr("It shows every card turned so far, so the whole table is told first.");
  return [
    html("p", {}, about),
    isOpen ? html("a", save, icon("save"), tr("Save the report")) : lookBackPanel(why, () => actOnGame("look-back")),
  ];
}

export function reportProblem() {
  openSheet(tr("Report a problem"), ({ game }) => game && { isOpen: Boolean(game.result) || game.looking_back }, offer);
}
