// The end of a game: who won, a celebration, and the way into the next.

import { confetti } from "../confetti.js";
import { byId, html, icon, redraw } from "../dom.js";
import { badge, seats } from "../player.js";
import { playAt } from "../scorebook/tables.js";
import { actOnGame, news, onNews, tableId } from "../table.js";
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

onNews(({ game }) => {
  const result = game?.result;
  const winners = result && seats(game).filter(({ name }) => result.winners.includes(name));
  byId("result").hidden = !result;
  byId("rematch").hidden = Boolean(game?.tournament);
  byId("next-game").hidden = byId("standings").hidden = !game?.tournament;
  byId("standings").href = `#/tournaments/${game?.tournament}`;
  byId("new-deal-seen").hidden = !game?.rematch_offered;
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
