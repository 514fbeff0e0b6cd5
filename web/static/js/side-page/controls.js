// The buttons on a panel that is drawn again after every change, such as a set's or a deck's.

import { askFirst, askFor, field, guarded } from "../dialogs.js";
import { button, icon } from "../dom.js";
import { tr } from "../i18n.js";
import { request } from "../request.js";
import { closeSheet } from "../sheet.js";

/** Makes the buttons of the panel with this id. Each has a key, so that it keeps the focus when it is drawn again. */
export const controlsOf = (id) => (symbol, label, work, attributes) =>
  button({ class: "small", "data-key": `${id} ${symbol}`, onclick: guarded(work), ...attributes }, icon(symbol), label);

export const nameField = (label, value) => field(label, { name: "called", value, required: true });

/** Ask for a new name for what is at `url`, and then `refresh()`. `others` are options that stand below the form. */
export function askToRename({ url, name, question, refresh }, others) {
  const rename = ({ called }) => change(request("PUT", url, { name: called.value }), refresh);
  askFor(tr("Rename"), nameField(question, name), tr("Rename"), rename, others);
}

/** `kept` is as for `askToRename`, and `warning` as for `askFirst`. */
export function renameAndDelete(kept, warning) {
  const control = controlsOf(kept.url);
  const remove = () => change(request("DELETE", kept.url), kept.refresh);
  return [
    control("pencil", tr("Rename"), () => askToRename(kept), { "data-needs": "edit" }),
    control("bin", tr("Delete"), () => askFirst(warning, remove), { "data-needs": "edit" }),
  ];
}

/** The sheet stays open, with whatever was typed, unless the request succeeds. */
export async function change(requested, refresh) {
  await requested;
  closeSheet();
  await refresh();
}
