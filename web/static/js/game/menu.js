// The things that a table needs now and then, one step behind the game.

import { chooseCamera } from "../camera/chooser.js";
import { needsCamera } from "../camera/need.js";
import { record } from "../camera/recording.js";
import { button, byId, html, icon } from "../dom.js";
import { tr } from "../i18n.js";
import { confirmFirst, openSheet } from "../live-sheet.js";
import { listTurns } from "../mend/history.js";
import { mayMendTurns } from "../mend/rights.js";
import { nameTag, seats } from "../player.js";
import { gameOf } from "../setup/games.js";
import { sheetButton, showSheet } from "../sheet.js";
import { actOnGame, actOnTurn, may, news } from "../table.js";
import { askForRecount } from "./recount.js";
import { reportProblem } from "./report.js";

const ENDINGS = {
  end: { title: tr("End the game now?"), consequence: tr("The scores stay as they are."), yes: tr("End now") },
  restart: {
    title: tr("Start again?"),
    consequence: tr("The scores go back to zero. The cards are shuffled and dealt again."),
    yes: tr("Restart"),
  },
  "new-game": {
    title: tr("Leave this game?"),
    consequence: tr("It ends without a winner."),
    yes: tr("Set up another game"),
  },
};

const stillPlaying = (game) => seats(game).filter((player) => !player.left);

const item = (symbol, label, onclick) => button({ "data-key": symbol, onclick }, icon(symbol), label);
const passTurn = (symbol, label, action) => sheetButton([icon(symbol), label], () => actOnTurn(action));

function ending(symbol, action) {
  return item(symbol, ENDINGS[action].yes, () => confirmFirst(ENDINGS[action], () => actOnGame(action)));
}

function menu({ lastPlayer, toPlay, hasCompany, isOnScreen, mayRecord, isRecording, gone, mayRecount }) {
  const mayPassTurn = hasCompany && mayMendTurns();
  const mayGoAgain = mayPassTurn && lastPlayer && lastPlayer !== toPlay;
  const recording = isRecording ? tr("Stop recording") : tr("Record this game");
  const groups = [
    [
      mayMendTurns() && item("pencil", tr("Correct a turn"), listTurns),
      mayGoAgain && passTurn("back", tr("Give {player} another turn", { player: lastPlayer }), "another-go"),
      mayPassTurn && passTurn("skip", tr("Skip {player}", { player: toPlay }), "skip"),
      hasCompany && item("leave", tr("Remove a player"), chooseWhoLeaves),
      gone.map((player) =>
        sheetButton([icon("add"), tr("{player} is back", { player })], () => actOnGame("return-player", { player })),
      ),
      mayRecount && item("cards", tr("Change the number of cards"), askForRecount),
    ],
    [
      item("bulb", tr("How to play"), explain),
      !isOnScreen && item("camera", tr("Change camera"), chooseCamera),
      mayRecord && sheetButton([icon("record"), recording], () => record(!isRecording)),
      !isOnScreen && item("save", tr("Report a problem"), reportProblem),
    ],
    [ending("flag", "end"), ending("turn", "restart"), ending("games", "new-game")],
  ];
  return groups.map((items) => html("div", { class: "options menu" }, items));
}

function explain() {
  const { setup, on_screen } = news.table.game;
  const keys = tr("On a keyboard, the arrow keys move among the cards, and Enter or Space picks one.");
  showSheet(tr("How to play"), html("p", {}, gameOf(setup).rules), on_screen && html("p", { class: "soft" }, keys));
}

function chooseWhoLeaves() {
  const consequence = tr("Their turns are skipped, unless they come back.");
  const remove = ({ name: player }) => {
    const question = { title: tr("Go on without {player}?", { player }), consequence, yes: tr("Remove") };
    confirmFirst(question, () => actOnGame("remove-player", { player }));
  };
  const choice = (player) => button({ onclick: () => remove(player) }, nameTag(player));
  const choices = (players) => html("div", { class: "options" }, players.map(choice));
  openSheet(tr("Who is leaving?"), ({ game }) => game && stillPlaying(game), choices);
}

function situation({ game, recording }) {
  if (!game || game.result) return null;
  const hasCompany = stillPlaying(game).length > 1;
  const mayRecord = may("record") && (needsCamera(game) || recording.on);
  const turn = { lastPlayer: game.turns.at(-1)?.player, toPlay: game.to_play };
  const slips = { gone: game.players.filter(({ left }) => left).map(({ name }) => name), mayRecount: game.may_recount };
  return { ...turn, ...slips, hasCompany, isOnScreen: game.on_screen, mayRecord, isRecording: recording.on };
}

byId("open-menu").addEventListener("click", () => openSheet(tr("This game"), situation, menu));
byId("review").addEventListener("click", listTurns);
byId("report").addEventListener("click", reportProblem);
