// The dashboard: which view this screen shows. Each module imported here keeps its own part of the page up to date.

import "./camera/chooser.js";
import "./game/calls.js";
import "./game/map.js";
import "./game/menu.js";
import "./game/questions.js";
import "./game/result.js";
import "./game/scores.js";
import "./game/turn.js";
import "./screens.js";
import "./setup/deck-check.js";
import "./setup/form.js";
import { isFilming } from "./camera/filming.js";
import { moveViewfinderInto } from "./camera/viewfinder.js";
import { byId, showText } from "./dom.js";
import { pageWanted } from "./scorebook/pages.js";
import { hasVoice } from "./sound/voice.js";
import { follow, may, news, onNews } from "./table.js";

function viewFor({ phase }) {
  if (pageWanted()) return "scorebook";
  if (news.role === "camera") return "filming";
  if (phase !== "setup") return "game";
  return may("play") ? "setup" : "lobby";
}

function show(view) {
  const shown = viewFor(view);
  for (const section of document.querySelectorAll("main > section")) section.hidden = section.id !== shown;
  if (document.body.dataset.view !== shown) {
    if (shown !== "scorebook") moveViewfinderInto(byId(shown).querySelector(".viewfinder-slot"));
    scrollTo(0, 0);
  }
  Object.assign(document.body.dataset, { view: shown, phase: view.phase, rights: news.rights.join(" ") });
  showText(byId("saving"), view.saving);
}

onNews(show);
addEventListener("hashchange", () => news && show(news.table));

follow({ hasDuties: () => isFilming() || hasVoice() });
