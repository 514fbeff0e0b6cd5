// The things that a table needs now and then, one step behind the game.

import { chooseCamera } from "../camera/chooser.js";
import { needsCamera } from "../camera/need.js";
import { record } from "../camera/recording.js";
import { button, byId, html, icon } from "../dom.js";
import { confirmFirst, openSheet } from "../live-sheet.js";
import { listTurns } from "../mend/history.js";
import { mayMendTurns } from "../mend/rights.js";
import { nameTag, seats } from "../player.js";
import { gameOf } from "../setup/games.js";
import { sheetButton, showSheet } from "../sheet.js";
import { actOnGame, actOnTurn, may, news } from "../table.js";
import { words } from "../words.js";
import { askForRecount } from "./recount.js";
import { reportProblem } from "./report.js";

const stillPlaying = (game) => seats(game).filter((player) => !player.left);

const item = (symbol, label, onclick) => button({ "data-key": symbol, onclick }, icon(symbol), label);
const passTurn = (symbol, label, action) => sheetButton([icon(symbol), label], () => actOnTurn(action));

function ending(symbol, action) {
  return item(symbol, words.confirm[action].yes, () => confirmFirst(words.confirm[action], () => actOnGame(action)));
}

function menu({ lastPlayer, toPlay, hasCompany, isOnScreen, mayRecord, isRecording, gone, mayRecount }) {
  const mayPassTurn = hasCompany && mayMendTurns();
  const wasPassedOver = lastPlayer && lastPlayer !== toPlay;
  const groups = [
    [
      mayMendTurns() && item("pencil", words.correctTurn, listTurns),
      mayPassTurn && wasPassedOver && passTurn("back", words.anotherGo(lastPlayer), "another-go"),
      mayPassTurn && passTurn("skip", words.skip(toPlay), "skip"),
      hasCompany && item("leave", words.removePlayer, chooseWhoLeaves),
      gone.map((player) => sheetButton([icon("add"), words.isBack(player)], () => actOnGame("return-player", { player }))),
      mayRecount && item("cards", words.recount, askForRecount),
    ],
    [
      item("bulb", words.howToPlay, explain),
      !isOnScreen && item("camera", words.changeCamera, chooseCamera),
      mayRecord && sheetButton([icon("record"), words.record(!isRecording)], () => record(!isRecording)),
      !isOnScreen && item("save", words.reportProblem, reportProblem),
    ],
    [ending("flag", "end"), ending("turn", "restart"), ending("games", "new-game")],
  ];
  return groups.map((items) => html("div", { class: "options menu" }, items));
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

function situation({ game, recording }) {
  if (!game || game.result) return null;
  const hasCompany = stillPlaying(game).length > 1;
  const mayRecord = may("record") && (needsCamera(game) || recording.on);
  const turn = { lastPlayer: game.turns.at(-1)?.player, toPlay: game.to_play };
  const slips = { gone: game.players.filter(({ left }) => left).map(({ name }) => name), mayRecount: game.may_recount };
  return { ...turn, ...slips, hasCompany, isOnScreen: game.on_screen, mayRecord, isRecording: recording.on };
}

byId("open-menu").addEventListener("click", () => openSheet(words.menuTitle, situation, menu));
byId("review").addEventListener("click", listTurns);
byId("report").addEventListener("click", reportProblem);
