// Whose turn it is, and what the table is waiting for.

import { canBeTapped, needsCamera } from "../camera/need.js";
import { byId, html, redraw, showText } from "../dom.js";
import { tr, withElements } from "../i18n.js";
import { badge, playerNamed, seats } from "../player.js";
import { actOnGame, may, onGame } from "../table.js";
import { hasPlayingCards } from "./cards.js";

function banner([player, goesAgain]) {
  const sentence = goesAgain ? tr("{player} goes again") : tr("{player}’s turn");
  const text = html("span", {}, withElements(sentence, { player: html("bdi", {}, player.name) }));
  return html("span", { "data-colour": player.colour, "--letters": text.textContent.length }, badge(player), text);
}

onGame(({ game, phase, camera }) => {
  const player = playerNamed(seats(game), game.to_play);
  const lastTurn = game.turns.at(-1);
  // The extra turn is the rule most often forgotten, and the sound may be off.
  const goesAgain = !game.alone && lastTurn?.player === game.to_play && lastTurn.pair;
  byId("turn").hidden = !player;
  byId("turn").classList.toggle("for-screen-readers", game.on_screen && game.players.length === 1);
  redraw(byId("turn"), player && [player, goesAgain], banner);
  const waitsForAnotherDevice = game.by_taps && phase === "playing" && !may("play");
  showText(byId("waiting"), phase === "finished" || waitsForAnotherDevice ? null : game.waiting.text);
  showText(byId("rule"), phase === "finished" ? null : game.rule);
  byId("game").classList.toggle("is-on-taps", game.by_taps);
  byId("game").classList.toggle("is-on-screen", game.on_screen);
  byId("game").classList.toggle("has-pictures", !hasPlayingCards());
  byId("game").dataset.capabilities = game.capabilities.join(" ");
  byId("paused").hidden = phase !== "paused";
  byId("camera-lost").hidden = phase !== "playing" || !needsCamera(game) || camera.state === "live";
  byId("go-on-by-taps").hidden = !canBeTapped(game);
});

byId("pause").addEventListener("click", () => actOnGame("pause"));
byId("resume").addEventListener("click", () => actOnGame("resume"));
