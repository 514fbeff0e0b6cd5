// "Record this game", which only the computer may switch. The sign that every screen shows is kept by table.js.

import { byId } from "../dom.js";
import { act, news, onNews } from "../table.js";

const tick = /** @type {HTMLInputElement} */ (byId("record"));

/** @param {boolean} on */
export async function record(on) {
  if (!(await act("record", { on }))) tick.checked = news.table.recording.on;
}

tick.addEventListener("change", () => record(tick.checked));

onNews((/** @type {{ recording: { on: boolean } }} */ { recording }) => {
  tick.checked = recording.on;
});
