// The ways of taking a foul back.

import { button, html } from "../dom.js";
import { tr } from "../i18n.js";
import { proposeCorrection } from "./proposal.js";

export function foulButtons({ id: foul, kind }) {
  const noPeek = tr("That was no peek: a second card was turned, and the camera missed it.");
  const offer = (label, correction, summary) =>
    button({ class: "small", onclick: () => proposeCorrection({ kind: correction, foul }, summary) }, label);
  return html(
    "span",
    { class: "row" },
    kind === "peek" && offer(tr("There was a second card"), "second-card", noPeek),
    offer(tr("Forgive it"), "waive", tr("That foul is forgiven.")),
  );
}
