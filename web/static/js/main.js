// The dashboard: which view this screen shows. Each module imported here keeps its own part of the page up to date.

import "./camera/chooser.js";
import "./camera/marking.js";
import "./camera/recording.js";
import "./focus.js";
import "./game/awards.js";
import "./game/calls.js";
import "./game/card-names.js";
import "./game/face-up.js";
import "./game/help.js";
import "./game/keeper.js";
import "./game/map.js";
import "./game/menu.js";
import "./game/questions.js";
import "./game/result.js";
import "./game/scores.js";
import "./game/set-aside.js";
import "./game/timer.js";
import "./game/together.js";
import "./game/tournament.js";
import "./game/turn.js";
import "./screens.js";
import "./setup/deck-check.js";
import "./setup/form.js";
import "./setup/groups.js";
import { isFilming } from "./camera/filming.js";
import { moveViewfinderInto } from "./camera/viewfinder.js";
import { byId, showText } from "./dom.js";
import { tr } from "./i18n.js";
import { pageWanted } from "./scorebook/pages.js";
import { isShelfWanted } from "./setup/games.js";
import { hasVoice } from "./sound/voice.js";
import { actOnGame, follow, may, news, onNews, retell, tableId } from "./table.js";

function viewFor({ phase, game }) {
  if (pageWanted()) return "scorebook";
  if (news.role === "camera") return "filming";
  if (phase !== "setup") return game.page ? "elsewhere" : "game";
  if (!may("play")) return "lobby";
  return isShelfWanted() ? "shelf" : "setup";
}

function show(view) {
  const shown = viewFor(view);
  for (const section of document.querySelectorAll("main > section")) section.hidden = section.id !== shown;
  if (document.body.dataset.view !== shown) {
    const slot = byId(shown).querySelector(".viewfinder-slot");
    if (slot) moveViewfinderInto(slot);
    scrollTo(0, 0);
  }
  Object.assign(document.body.dataset, { view: shown, phase: view.phase, rights: news.rights.join(" ") });
  showText(byId("saving"), view.saving);
  if (shown !== "elsewhere") return;
  showText(byId("elsewhere").querySelector("h1"), tr("This table is playing {game}", { game: view.game.title }));
  byId("elsewhere").querySelector("a").href = `${view.game.page}?table=${tableId}`;
}

onNews(show);
addEventListener("hashchange", retell);
byId("leave-game").addEventListener("click", () => actOnGame("new-game"));

follow({ hasDuties: () => isFilming() || hasVoice() });
