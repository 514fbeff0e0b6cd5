// The ways of taking a foul back.

import { button, html } from "../dom.js";
import { words } from "../words.js";
import { proposeCorrection } from "./proposal.js";

export function foulButtons({ id: foul, kind }) {
  const offer = (label, correction, summary) =>
    button({ class: "small", onclick: () => proposeCorrection({ kind: correction, foul }, summary) }, label);
  return html(
    "span",
    { class: "row" },
    kind === "peek" && offer(words.secondCard, "second-card", words.addingSecondCard),
    offer(words.waive, "waive", words.waiving),
  );
}
