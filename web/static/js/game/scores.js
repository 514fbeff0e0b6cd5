// Each player's score and pairs; for someone playing alone, the turns and the time.

import { byId, html, icon, redraw } from "../dom.js";
import { nameTag } from "../player.js";
import { onGame } from "../table.js";
import { words } from "../words.js";
import { drawBack, drawCard } from "./cards.js";

function score(player, { toPlay, winners, showsPairs }) {
  const pair = (cards) => html("span", { class: "fan" }, cards.length ? cards.map(drawCard) : [drawBack(), drawBack()]);
  const allowance = player.left ? words.hasLeft : player.head_start > 0 && words.headStart(player.head_start);
  const note = [words.levels[player.computer], player.team && words.teamScore(player.team), allowance]
    .filter(Boolean)
    .join(" · ");
  return html(
    "li",
    {
      class: `paper score ${player.left ? "has-left" : ""}`,
      "data-colour": player.colour,
      "aria-current": player.name === toPlay && "true",
    },
    html("div", {}, nameTag(player), winners.includes(player.name) && icon("crown"), note && html("small", {}, note)),
    showsPairs && html("div", { class: "pairs" }, player.pairs.map(pair)),
    html("b", { class: "points" }, player.score),
  );
}

function aloneTally({ turns, best }, canMiss) {
  return html(
    "li",
    { class: "paper tally" },
    canMiss && html("b", {}, words.turns(turns)),
    html("b", { id: "clock", role: "timer" }),
    best && html("span", { class: "soft" }, words.personalBest(best)),
  );
}

onGame(({ game }) => {
  const standing = {
    toPlay: game.result ? null : game.to_play,
    winners: game.result?.winners ?? [],
    // On a screen they lie on the table for all to see, and a face-up game's are only discards.
    showsPairs: game.kind === "memory" && !game.on_screen,
  };
  redraw(byId("scores"), [game.id, game.players, standing, game.alone], () => [
    game.players.map((player) => score(player, standing)),
    game.alone && aloneTally(game.alone, game.kind === "memory"),
  ]);
});
