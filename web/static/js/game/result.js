// The end of a game: who won, a celebration, and the way into the next.

import { guarded } from "../dialogs.js";
import { byId, showText } from "../dom.js";
import { tr } from "../i18n.js";
import { mayMendTurns } from "../mend/rights.js";
import { offerPicture } from "../picture/sharing.js";
import { actOnGame, news, onGame } from "../table.js";
import { drawVerdict } from "../verdict.js";

function againLabel({ capabilities, ladder, result, players, together }) {
  if (ladder && !result.winners.length) return tr("Try again");
  if (ladder && ladder.level < ladder.levels) return tr("Next level");
  return capabilities.includes("contest") && players.length > 1 && !together ? tr("Rematch") : tr("Play again");
}

onGame(({ game }) => {
  const { result } = game;
  // Real cards can still be seen when the game is over, and so should those on a screen.
  const leavesCards = Boolean(result && game.on_screen && game.map.places.some(({ state }) => state !== "away"));
  const home = byId("game").querySelector(leavesCards ? ".side" : ".stage");
  if (byId("result").parentElement !== home) home.append(byId("result"));
  byId("game").classList.toggle("leaves-cards", leavesCards);

  byId("result").hidden = !result;
  byId("rematch").hidden = Boolean(game.tournament);
  byId("rematch").lastChild.textContent = result ? againLabel(game) : "";
  byId("review").hidden = !mayMendTurns();
  byId("report").hidden = game.on_screen;
  byId("new-best").hidden = !game.alone?.new_best;
  showText(byId("next-deal"), result && !game.on_screen ? game.waiting.text : null);
  drawVerdict(game);
});

byId("rematch").addEventListener("click", () => actOnGame("rematch"));
byId("share-picture").addEventListener("click", guarded(() => offerPicture({ of: "games", id: news.table.game.id })));
byId("new-game").addEventListener("click", () => actOnGame("new-game"));
