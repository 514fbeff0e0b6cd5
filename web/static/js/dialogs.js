// Three ways of asking: a choice, a small form, and "are you sure?".

import { button, html } from "./dom.js";
import { tr } from "./i18n.js";
import { closeSheet, showSheet } from "./sheet.js";
import { toastError } from "./toast.js";

/** A listener that does `work(target)`. If that fails, the reason is shown, and whatever was typed stays. */
export const guarded = (work) => async (event) => {
  event.preventDefault();
  try {
    await work(event.target);
  } catch (error) {
    toastError(error);
  }
};

export function option(label, work) {
  return button({ onclick: guarded(work) }, label);
}

export function askWhich(title, ...options) {
  showSheet(title, html("div", { class: "options" }, options));
}

/** `work` is given the form. `others` are options that stand below it. */
export function askFor(title, fields, submit, work, others = []) {
  showSheet(
    title,
    html("form", { class: "stack", onsubmit: guarded(work) }, fields, html("button", { class: "gold" }, submit)),
    others.length > 0 && html("div", { class: "options" }, others),
  );
}

export function askFirst({ title, consequence, yes }, work) {
  const agree = guarded(async () => {
    await work();
    closeSheet();
  });
  showSheet(title, typeof consequence === "string" ? html("p", {}, consequence) : consequence, yesOrCancel(yes, agree));
}

export function yesOrCancel(yes, onclick) {
  const cancel = button({ onclick: closeSheet }, tr("Cancel"));
  return html("div", { class: "row" }, button({ class: "gold", onclick }, yes), cancel);
}

export function field(label, attributes) {
  const input = html("input", { type: "text", dir: "auto", ...attributes });
  return html("label", { class: "field" }, html("bdi", {}, label), input);
}
