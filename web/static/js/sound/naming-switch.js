// Whether this device names each card as it is turned up.

import { html } from "../dom.js";
import { tr } from "../i18n.js";
import { prefer, preference } from "../preferences.js";

export const namesCards = () => Boolean(preference("names-cards"));

/** @param {() => void} whenSwitched */
export function namingSwitch(whenSwitched) {
  const onchange = () => {
    prefer("names-cards", !namesCards());
    whenSwitched();
  };
  const tick = html("input", { type: "checkbox", checked: namesCards(), onchange });
  return html("label", { class: "choice" }, tick, tr("Name the cards aloud"));
}
