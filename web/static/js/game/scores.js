// Each player's score and pairs; for someone playing alone, the turns and the time.

import { byId, html, icon, redraw } from "../dom.js";
import { helpMark } from "../help.js";
import { duration, tr, trn } from "../i18n.js";
import { COMPUTER_LEVELS, headStartLabel, nameTag } from "../player.js";
import { onGame, retell } from "../table.js";
import { drawBack, drawSmallCard } from "./cards.js";
import { togetherTally } from "./together.js";

/** With more players than this, the scores stand in two rows, and have no room for the pairs. */
const MOST_IN_A_ROW = 6;

/** Beside cards on the screen, more than this stand two or three abreast. */
const MOST_IN_A_COLUMN = 4;

const phone = matchMedia("(max-width: 34rem), (max-height: 32rem)");
phone.addEventListener("change", retell);

function pair(cards) {
  return html("span", { class: "fan" }, cards.length ? cards.map(drawSmallCard) : [drawBack(), drawBack()]);
}

function score(player, { toPlay, scorer, winners, showsPairs, isTogether }) {
  const allowance = player.left ? tr("has left") : !isTogether && player.head_start > 0 && headStartLabel(player.head_start);
  const note = [COMPUTER_LEVELS[player.computer], player.team && `${player.team.name}: ${player.team.score}`, allowance]
    .filter(Boolean)
    .join(" · ");
  const crown = !isTogether && winners.includes(player.name) && icon("crown");
  return html(
    "li",
    {
      class: `paper score ${player.left ? "has-left" : ""} ${player.name === scorer ? "has-just-scored" : ""}`,
      "data-colour": player.colour,
      "aria-current": player.name === toPlay && "true",
    },
    html("div", { class: "holder" }, nameTag(player), crown, note && html("small", {}, note), helpMark(player)),
    showsPairs && html("div", { class: "pairs" }, player.pairs.map(pair)),
    !isTogether && html("b", { class: "points" }, player.score),
  );
}

const personalBest = ({ turns, seconds }) =>
  trn("Best: {count} turn in {time}", "Best: {count} turns in {time}", turns, { time: duration(seconds) });

const bestTime = ({ seconds }) => tr("Best: {time}", { time: duration(seconds) });

function aloneTally({ turns, best }, canMiss) {
  return html(
    "li",
    { class: "paper tally" },
    canMiss && html("b", {}, trn("{count} turn", "{count} turns", turns)),
    html("b", { id: "clock", role: "timer" }),
    best && html("span", { class: "soft" }, canMiss ? personalBest(best) : bestTime(best)),
  );
}

onGame(({ game }) => {
  const panels = game.players.length + (game.alone ? 1 : 0);
  const isCrowded = panels > MOST_IN_A_ROW;
  const isCompact = game.on_screen || isCrowded || phone.matches;
  const isFaceDown = game.capabilities.includes("face-down");
  const lastTurn = game.turns.at(-1);
  const standing = {
    toPlay: game.to_play,
    scorer: lastTurn?.pair && lastTurn.player,
    winners: game.result?.winners ?? [],
    // On a screen they lie on the table for all to see, and a face-up game's are only discards.
    showsPairs: isFaceDown && !isCompact,
    isTogether: Boolean(game.together),
  };
  byId("scores").classList.toggle("is-compact", isCompact);
  byId("scores").classList.toggle("is-crowded", panels > MOST_IN_A_COLUMN);
  byId("scores").style.setProperty("--across", isCrowded ? Math.ceil(panels / 2) : panels);
  redraw(byId("scores"), [game.id, game.players, standing, game.alone, game.together], () => [
    game.together && togetherTally(game.together),
    game.players.map((player) => score(player, standing)),
    game.alone && aloneTally(game.alone, isFaceDown),
  ]);
});
