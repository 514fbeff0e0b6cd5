// Whether this device's referee is warm or plain. Every call comes in both wordings.

import { html } from "../dom.js";
import { tr } from "../i18n.js";
import { prefer, preference } from "../preferences.js";

export const isWarm = () => preference("tone") !== "plain";

/** @param {{ speech: string, warm_speech?: string }} call Only a table's announcements have both. */
export const inChosenTone = (call) => (isWarm() && call.warm_speech) || call.speech;

/** @param {() => void} whenSwitched */
export function toneSwitch(whenSwitched) {
  const onchange = () => {
    prefer("tone", isWarm() ? "plain" : "warm");
    whenSwitched();
  };
  const tick = html("input", { type: "checkbox", checked: !isWarm(), onchange });
  return html("label", { class: "choice" }, tick, tr("Plain voice: only the calls, with no praise"));
}
