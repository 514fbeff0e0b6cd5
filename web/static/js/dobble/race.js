// The race's page: which part of it shows, the result, and the buttons round the play.

import { confetti } from "../confetti.js";
import { guarded } from "../dialogs.js";
import { byId, html, icon, redraw, showText } from "../dom.js";
import { badge, nameTag } from "../player.js";
import { request } from "../request.js";
import { hasVoice } from "../sound/voice.js";
import { actOnGame, follow, may, onNews } from "../table.js";
import { drawArena } from "./arena.js";
import "./line-up.js";

const PARTS = { setup: "line-up", playing: "arena", paused: "paused", finished: "result", taken: "taken" };

/** Fingers are still falling when the last card is won, and must not land on "Race again". */
const LAST_CARD_SHOWN_MS = 1200;

let shown = null;
let nextPart;

function show(part) {
  shown = part;
  document.body.dataset.phase = part;
  for (const [name, id] of Object.entries(PARTS)) byId(id).hidden = name !== part;
}

function drawResult({ result, players }) {
  const winners = players.filter(({ name }) => result.winners.includes(name));
  const crowned = winners.map((winner) => html("span", {}, icon("crown"), badge(winner)));
  redraw(byId("verdict"), [result, winners], () => [
    html("div", { class: "winners" }, crowned),
    html("h1", { "--letters": result.text.length }, result.text),
  ]);
  redraw(byId("tally"), players, () =>
    players.map((player) => html("li", { class: "paper" }, nameTag(player), html("b", {}, player.score))),
  );
  redraw(byId("confetti"), winners, confetti);
}

onNews(({ phase, game, saving }) => {
  const race = game?.kind === "dobble" ? game : null;
  const part = race ? phase : game && !game.result ? "taken" : "setup";
  showText(byId("saving"), saving);
  byId("only-watching").hidden = may("play");
  if (race) drawArena(race);
  if (race?.result) drawResult(race);
  clearTimeout(nextPart);
  if (shown === "playing" && part === "finished") nextPart = setTimeout(show, LAST_CARD_SHOWN_MS, part);
  else show(part);
});

for (const action of ["pause", "resume", "end", "rematch"]) {
  byId(action).addEventListener("click", () => actOnGame(action));
}
byId("new-race").addEventListener("click", () => actOnGame("new-game"));
byId("another-table").addEventListener(
  "click",
  guarded(async () => location.assign(`?table=${(await request("POST", "/api/tables")).id}`)),
);

follow({ hasDuties: hasVoice });
