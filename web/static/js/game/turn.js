// Whose turn it is, what the table is waiting for, and the keeper's two buttons.

import { byId, html, redraw, showText } from "../dom.js";
import { ignoreDoubleTaps } from "../double-tap.js";
import { badge, canBeTapped, playerNamed, seats } from "../player.js";
import { actOnGame, actOnTurn, onGame } from "../table.js";
import { words } from "../words.js";
import { hasPlayingCards } from "./cards.js";

onGame(({ game, phase, camera }) => {
  const player = playerNamed(seats(game), game.to_play);
  const isPlaying = phase === "playing";
  byId("turn").hidden = !player || phase === "finished";
  byId("turn").classList.toggle("for-screen-readers", game.on_screen && game.players.length === 1);
  redraw(byId("turn"), player, () =>
    html(
      "span",
      { "data-colour": player.colour, "--letters": words.turnOf(player.name).join("").length },
      badge(player),
      html("span", {}, words.turnOf(html("bdi", {}, player.name))),
    ),
  );
  showText(byId("waiting"), phase === "finished" ? null : game.waiting.text);
  byId("game").classList.toggle("is-on-taps", game.by_taps);
  byId("game").classList.toggle("is-on-screen", game.on_screen);
  byId("game").classList.toggle("has-pictures", !hasPlayingCards());
  byId("game").dataset.kind = game.kind;
  byId("keeper").hidden = !(isPlaying && game.by_taps);
  byId("paused").hidden = phase !== "paused";
  byId("camera-lost").hidden = !isPlaying || game.by_taps || game.on_screen || camera.state === "live";
  byId("go-on-by-taps").hidden = !canBeTapped(game);
});

ignoreDoubleTaps(byId("keeper"));
byId("tap-pair").addEventListener("click", () => actOnTurn("tap", { pair: true }));
byId("tap-miss").addEventListener("click", () => actOnTurn("tap", { pair: false }));
byId("pause").addEventListener("click", () => actOnGame("pause"));
byId("resume").addEventListener("click", () => actOnGame("resume"));
