// Playing on the screen. A tap on a card is a move, or half of one; the server rules on it, and says why if it refuses.

import { byId, html, showText } from "../dom.js";
import { request } from "../request.js";
import { announce } from "../sound/announce.js";
import { hasVoice } from "../sound/voice.js";
import { news, onGame, send, tableUrl } from "../table.js";
import { explained } from "../toast.js";
import { words } from "../words.js";
import { cardName } from "./cards.js";

/** In a face-up game, the place that waits for its partner. */
let held = null;

/** Moves go one at a time, in the order of the taps, however much faster the fingers are than the Wi-Fi. */
let queue = Promise.resolve();
const onTheirWay = new Set();

/** The game as it stood after this page's last move, which the stream may not have told of yet. */
let afterOurMove = null;

export function pick({ name, state, free }) {
  if (onTheirWay.has(name)) return;
  refuse(null);
  if (news.table.game.kind === "memory") return move([name]);
  if (state === "away") return;
  if (!free) return refuse(words.buried, [name]);
  if (held && held !== name) move([held, name]);
  hold(held ? null : name);
}

function hold(name) {
  held = name;
  for (const place of byId("map").children) {
    if (place.dataset.place === held) place.setAttribute("aria-pressed", "true");
    else place.removeAttribute("aria-pressed");
  }
}

function move(picks) {
  const { id, moment } = news.table.game;
  for (const name of picks) onTheirWay.add(name);
  queue = queue.then(async () => {
    try {
      const ours = afterOurMove?.id === id ? afterOurMove.moment : moment;
      await send("pick", { game: id, moment: Math.max(moment, ours), picks });
      refuse(null);
    } catch (error) {
      return refuse(explained(error), picks);
    } finally {
      for (const name of picks) onTheirWay.delete(name);
    }
    afterOurMove = (await request("GET", tableUrl).catch(() => null))?.game;
  });
}

/** Say why these cards cannot be played, or with null take the last reason away. */
function refuse(reason, names = []) {
  showText(byId("refusal"), reason);
  for (const place of byId("map").children) place.classList.toggle("is-refused", names.includes(place.dataset.place));
  if (reason) announce({ kind: "foul", speech: reason }, { aloud: hasVoice() });
}

let previous = null;

onGame(({ game, announcement }) => {
  const before = previous;
  const up = game.on_screen ? game.map.places.filter(({ state }) => state === "up" || state === "won") : [];
  const faces = new Map(up.map((place) => [place.name, place.face]));
  previous = { id: game.id, said: announcement?.id, faces };
  if (before?.id !== game.id) return (hold(null), refuse(null));
  if (before.said !== announcement?.id) refuse(null);
  if (held && faces.get(held) !== before.faces.get(held)) hold(null);

  // A screen reader does not notice that a card has turned.
  const fresh = up.filter(({ name, face }) => before.faces.get(name) !== face);
  if (fresh.length) byId("card-shown").replaceChildren(html("p", {}, fresh.map(cardName).join(", ")));
});

byId("map").addEventListener("keydown", ({ key }) => key === "Escape" && hold(null));
