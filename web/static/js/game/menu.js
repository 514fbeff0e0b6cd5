// The things that a table needs now and then, one step behind the game.

import { chooseCamera } from "../camera/chooser.js";
import { button, byId, html } from "../dom.js";
import { confirmFirst, openSheet } from "../live-sheet.js";
import { listTurns } from "../mend/history.js";
import { mayMendTurns } from "../mend/rights.js";
import { nameTag, seats } from "../player.js";
import { gameOf } from "../setup/games.js";
import { sheetButton, showSheet } from "../sheet.js";
import { actOnGame, actOnTurn, news } from "../table.js";
import { words } from "../words.js";
import { reportProblem } from "./report.js";

const stillPlaying = (game) => seats(game).filter((player) => !player.left);

function menu({ lastPlayer, toPlay, hasCompany, isOnScreen }) {
  const confirmed = (action) => () => confirmFirst(words.confirm[action], () => actOnGame(action));
  const mayPassTurn = hasCompany && mayMendTurns();
  const wasPassedOver = lastPlayer && lastPlayer !== toPlay;
  return html(
    "div",
    { class: "options" },
    mayMendTurns() && button({ onclick: listTurns }, words.correctTurn),
    mayPassTurn && wasPassedOver && sheetButton(words.anotherGo(lastPlayer), () => actOnTurn("another-go")),
    mayPassTurn && sheetButton(words.skip(toPlay), () => actOnTurn("skip")),
    hasCompany && button({ onclick: chooseWhoLeaves }, words.removePlayer),
    !isOnScreen && [
      button({ onclick: chooseCamera }, words.changeCamera),
      button({ onclick: reportProblem }, words.reportProblem),
    ],
    button({ onclick: explain }, words.howToPlay),
    ["end", "restart", "new-game"].map((action) => button({ onclick: confirmed(action) }, words.confirm[action].yes)),
  );
}

function explain() {
  const { setup, on_screen } = news.table.game;
  showSheet(words.howToPlay, html("p", {}, gameOf(setup).rules), on_screen && html("p", { class: "soft" }, words.keys));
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
  const hasCompany = stillPlaying(game).length > 1;
  return { lastPlayer: game.turns.at(-1)?.player, toPlay: game.to_play, hasCompany, isOnScreen: game.on_screen };
}

byId("open-menu").addEventListener("click", () => openSheet(words.menuTitle, situation, menu));
byId("review").addEventListener("click", listTurns);
byId("report").addEventListener("click", reportProblem);
