// The end of a game: who won, a celebration, and the way into the next.

import { confetti } from "../confetti.js";
import { byId, html, icon, redraw } from "../dom.js";
import { mayMendTurns } from "../mend/rights.js";
import { badge, seats } from "../player.js";
import { playAt } from "../scorebook/tables.js";
import { actOnGame, news, onGame, tableId } from "../table.js";
import { words } from "../words.js";

function verdict([{ text }, winners, isNewBest]) {
  return [
    winners.length > 0 &&
      html(
        "div",
        { class: "winners" },
        winners.map((winner) => html("span", {}, icon("crown"), badge(winner))),
      ),
    html("h1", { "--letters": text.length }, text),
    isNewBest && html("p", { class: "new-best" }, words.newBest),
  ];
}

function againLabel({ kind, ladder, result, players }) {
  if (ladder && !result.winners.length) return words.tryAgain;
  if (ladder && ladder.level < ladder.levels) return words.nextLevel;
  return kind === "memory" && players.length > 1 ? words.rematch : words.playAgain;
}

onGame(({ game }) => {
  const { result } = game;
  const winners = result && seats(game).filter(({ name }) => result.winners.includes(name));
  // Real cards can still be seen when the game is over, and so should those on a screen.
  const leavesCards = Boolean(result && game.on_screen && game.map.places.some(({ state }) => state !== "away"));
  const home = byId("game").querySelector(leavesCards ? ".side" : ".stage");
  if (byId("result").parentElement !== home) home.append(byId("result"));
  byId("game").classList.toggle("leaves-cards", leavesCards);

  byId("result").hidden = !result;
  byId("rematch").hidden = Boolean(game.tournament);
  byId("rematch").lastChild.textContent = result ? againLabel(game) : "";
  byId("next-game").hidden = byId("standings").hidden = !game.tournament;
  byId("standings").href = `#/tournaments/${game.tournament}`;
  byId("review").hidden = !mayMendTurns();
  byId("report").hidden = game.on_screen;
  byId("new-deal-seen").hidden = !game.rematch_offered;
  redraw(byId("verdict"), result && [result, winners, game.alone?.new_best], verdict);
  redraw(byId("confetti"), winners, confetti);
});

/** If no game can begin here just now, the tournament's page says why. */
function playNext() {
  const { by_taps, tournament } = news.table.game;
  playAt({ id: tableId, by_taps }, tournament).catch(() => news.table.game?.result && byId("standings").click());
}

byId("next-game").addEventListener("click", playNext);
byId("rematch").addEventListener("click", () => actOnGame("rematch"));
byId("new-game").addEventListener("click", () => actOnGame("new-game"));
