// The things that a table needs now and then, one step behind the game.

import { chooseCamera } from "../camera/chooser.js";
import { button, byId, html } from "../dom.js";
import { confirmFirst, openSheet } from "../live-sheet.js";
import { listTurns } from "../mend/history.js";
import { nameTag, seats } from "../player.js";
import { sheetButton } from "../sheet.js";
import { actOnGame, actOnTurn } from "../table.js";
import { words } from "../words.js";
import { reportProblem } from "./report.js";

const stillPlaying = (game) => seats(game).filter((player) => !player.left);

function menu({ lastPlayer, toPlay, hasCompany }) {
  const confirmed = (action) => () => confirmFirst(words.confirm[action], () => actOnGame(action));
  return html(
    "div",
    { class: "options" },
    button({ onclick: listTurns }, words.correctTurn),
    hasCompany && [
      lastPlayer && lastPlayer !== toPlay && sheetButton(words.anotherGo(lastPlayer), () => actOnTurn("another-go")),
      sheetButton(words.skip(toPlay), () => actOnTurn("skip")),
      button({ onclick: chooseWhoLeaves }, words.removePlayer),
    ],
    button({ onclick: chooseCamera }, words.changeCamera),
    button({ onclick: reportProblem }, words.reportProblem),
    ["end", "restart", "new-game"].map((action) => button({ onclick: confirmed(action) }, words.confirm[action].yes)),
  );
}

function chooseWhoLeaves() {
  const remove = ({ name }) =>
    confirmFirst(words.confirmLeaving(name), () => actOnGame("remove-player", { player: name }));
  openSheet(
    words.whoLeaves,
    ({ game }) => game && stillPlaying(game),
    (players) =>
      html(
        "div",
        { class: "options" },
        players.map((player) => button({ onclick: () => remove(player) }, nameTag(player))),
      ),
  );
}

function situation({ game }) {
  if (!game || game.result) return null;
  return { lastPlayer: game.turns.at(-1)?.player, toPlay: game.to_play, hasCompany: stillPlaying(game).length > 1 };
}

byId("open-menu").addEventListener("click", () => openSheet(words.menuTitle, situation, menu));
byId("review").addEventListener("click", listTurns);
byId("report").addEventListener("click", reportProblem);
