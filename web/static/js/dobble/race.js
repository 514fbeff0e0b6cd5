// The race's page: which part of it shows, the result, and the buttons round the play.

import "../focus.js";
import "./line-up.js";
import { guarded } from "../dialogs.js";
import { byId, html, redraw, showText } from "../dom.js";
import { offerPicture } from "../picture/sharing.js";
import { nameTag } from "../player.js";
import { request } from "../request.js";
import { hasVoice } from "../sound/voice.js";
import { actOnGame, follow, may, news, onNews } from "../table.js";
import { drawVerdict } from "../verdict.js";
import { drawArena } from "./arena.js";
import { drawSeatChoice, mustChooseSeat } from "./own-seat.js";

const PARTS = { setup: "line-up", playing: "arena", paused: "paused", finished: "result", taken: "taken" };

/** Fingers are still falling when the last card is won, and must not land on "Race again". */
const LAST_CARD_SHOWN_MS = 1200;

const isRace = (game) => game?.page === location.pathname;
const wayBack = document.querySelector(".way-back");
let shown = null;
let nextPart;

function show(part) {
  shown = part;
  document.body.dataset.phase = part;
  for (const [name, id] of Object.entries(PARTS)) byId(id).hidden = name !== part;
  byId("seat-choice").hidden = !["paused", "seating"].includes(part);
}

function drawRace(race) {
  const bestFirst = race.capabilities.includes("fewest-win") ? 1 : -1;
  const ranked = [...race.players].sort((one, other) => one.left - other.left || bestFirst * (one.score - other.score));
  const score = (player) => html("li", { class: "paper" }, nameTag(player), html("b", {}, player.score));
  drawArena(race);
  drawSeatChoice(race);
  drawVerdict(race);
  redraw(byId("tally"), ranked, () => ranked.map(score));
}

async function openAnotherTable() {
  const { id } = await request("POST", "/api/tables", { request_id: crypto.randomUUID() });
  location.assign(`?table=${id}`);
}

/** A race that is over is cleared away, or the table would only point back to it. */
async function leave() {
  const game = news?.table.game;
  if (isRace(game) && game.result && may("play")) await actOnGame("new-game");
  location.assign(wayBack.href);
}

onNews(({ phase, game, saving }) => {
  const race = isRace(game) ? game : null;
  const isSeating = race && !race.result && mustChooseSeat(race);
  const part = isSeating ? "seating" : race ? phase : game && !game.result ? "taken" : "setup";
  showText(byId("saving"), saving);
  byId("only-watching").hidden = may("play");
  if (race) drawRace(race);
  clearTimeout(nextPart);
  if (shown === "playing" && part === "finished") nextPart = setTimeout(show, LAST_CARD_SHOWN_MS, part);
  else show(part);
});

for (const action of ["pause", "resume", "end", "rematch"]) {
  byId(action).addEventListener("click", () => actOnGame(action));
}
byId("new-race").addEventListener("click", () => actOnGame("new-game"));
byId("share-picture").addEventListener("click", guarded(() => offerPicture({ of: "games", id: news.table.game.id })));
byId("another-table").addEventListener("click", guarded(openAnotherTable));
wayBack.addEventListener("click", guarded(leave));

follow({ hasDuties: hasVoice });
