// Choosing what watches the table: one of this device's lenses, a phone, the attached camera, or nothing.

import { byId, html, icon } from "../dom.js";
import { tr } from "../i18n.js";
import { inviteCamera } from "../screens.js";
import { sheetButton, showSheet } from "../sheet.js";
import { act, actOnGame, may, news } from "../table.js";
import { isFilming, lensInUse, startFilming, stopFilming } from "./filming.js";
import { listLenses } from "./lens.js";
import { canBeTapped } from "./need.js";

export async function chooseCamera() {
  const lenses = await listLenses();
  const { camera, game, phase } = news.table;
  const canGoByTaps = ["playing", "paused"].includes(phase) && canBeTapped(game);
  const isAttachedInUse = camera.source === "attached";
  const option = (symbol, label, work, isInUse = false) =>
    sheetButton([icon(symbol), label], work, { "aria-pressed": isInUse && "true" });

  const options = [
    lenses.map(({ id, name }) => option("camera", name, () => startFilming({ deviceId: id }), id === lensInUse())),
    !lenses.length && option("camera", tr("This device’s camera"), startFilming),
    may("pair") && option("phone", tr("Use a phone"), inviteCamera),
    camera.attached &&
      option("camera", tr("The camera that pairwatch was started with"), useAttachedCamera, isAttachedInUse),
    may("play") && canGoByTaps && option("tap", tr("No camera: keep score by hand"), goOnByTaps, game.by_taps),
    isFilming() && option("close", tr("Switch this camera off"), stopFilming),
  ];
  showSheet(tr("What watches the table?"), html("div", { class: "options" }, options));
}

function useAttachedCamera() {
  stopFilming();
  act("use-camera", { source: "attached" });
}

function goOnByTaps() {
  stopFilming();
  actOnGame("use-taps");
}

byId("film-here").addEventListener("click", () => startFilming());
byId("use-phone").addEventListener("click", inviteCamera);
byId("go-on-by-taps").addEventListener("click", goOnByTaps);
for (const opener of document.querySelectorAll("[data-chooses-camera]")) opener.addEventListener("click", chooseCamera);
