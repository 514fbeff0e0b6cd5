// Scraps of paper in the winners' colours.

import { html } from "./dom.js";

const SCRAPS = 60;

export function confetti(winners) {
  const scrap = (_, index) =>
    html("i", {
      "data-colour": index % 3 ? winners[index % winners.length].colour : null,
      "--across": Math.random(),
      "--delay": Math.random(),
      "--spin": Math.random() - 0.5,
    });
  return winners.length > 0 && Array.from({ length: SCRAPS }, scrap);
}
