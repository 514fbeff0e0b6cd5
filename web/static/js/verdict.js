// Who won, under a crown and a shower of confetti.

import { byId, html, icon, redraw } from "./dom.js";
import { badge, seats } from "./player.js";

const SCRAPS = 60;

/** Fills #verdict and #confetti, or empties them while the game has no result. */
export function drawVerdict(game) {
  const { result } = game;
  const countsDown = game.capabilities.includes("fewest-win");
  const anyScore = game.players.some(({ score, pairs }) => (countsDown ? pairs.length : score) > 0);
  const winners = result && seats(game).filter(({ name }) => anyScore && result.winners.includes(name));
  const crowned = (winner) => html("span", {}, !game.together && icon("crown"), badge(winner));
  redraw(byId("verdict"), result && [result.text, winners], () => [
    winners.length > 0 && html("div", { class: "winners", "--count": winners.length }, winners.map(crowned)),
    html("h1", { "--letters": result.text.length }, result.text),
  ]);
  redraw(byId("confetti"), winners, confetti);
}

/** Scraps of paper, in gold and the winners' colours. */
function confetti(winners) {
  const scrap = (_, index) =>
    html("i", {
      "data-colour": index % 3 ? winners[index % winners.length].colour : null,
      "--across": Math.random(),
      "--delay": Math.random(),
      "--spin": Math.random() - 0.5,
    });
  return winners.length > 0 && Array.from({ length: SCRAPS }, scrap);
}
