// Playing on the screen. A tap on a card is a move, or half of one; the server rules on it, and says why if it refuses.

import { byId, html, showText } from "../dom.js";
import { tr } from "../i18n.js";
import { request } from "../request.js";
import { namesCards } from "../sound/naming-switch.js";
import { say } from "../sound/voice.js";
import { news, onGame, send, tableUrl } from "../table.js";
import { explained } from "../toast.js";
import { cardName } from "./cards.js";

/** In a face-up game, the place that waits for its partner. */
let held = null;

/** Taps are played one at a time, in order, however much faster the fingers are than the Wi-Fi. */
let queue = Promise.resolve();

/** The game as it stood after this page's last move, which the stream may not have told of yet. */
let afterOurMove = null;

export function pick(name, whyNotFree = tr("That card is covered. Take the ones on top of it first.")) {
  const seen = news.table.game;
  queue = queue.then(() => {
    const isBehind = afterOurMove?.id === seen.id && afterOurMove.moment > seen.moment;
    return play(name, isBehind ? afterOurMove : seen, whyNotFree);
  });
}

async function play(name, game, whyNotFree) {
  const { state, free } = game.map.places.find((place) => place.name === name);
  refuse(null);
  if (game.result) return;
  if (!game.capabilities.includes("face-up")) return move([name], game);
  if (state === "away") return;
  if (!free) return refuse(whyNotFree, [name]);
  const first = held;
  hold(first ? null : name);
  if (first && first !== name) await move([first, name], game);
}

async function move(picks, { id, moment }) {
  try {
    await send("pick", { game: id, moment, picks });
    afterOurMove = (await request("GET", tableUrl)).game;
  } catch (error) {
    refuse(explained(error), picks);
  }
}

function hold(name) {
  held = name;
  for (const place of byId("map").children) {
    if (place.dataset.place === held) place.setAttribute("aria-pressed", "true");
    else place.removeAttribute("aria-pressed");
  }
}

/** Say why these cards cannot be played, or with null take the last reason away. */
function refuse(reason, names = []) {
  showText(byId("refusal"), reason);
  for (const place of byId("map").children) place.classList.toggle("is-refused", names.includes(place.dataset.place));
  if (reason) say({ kind: "refusal", speech: reason, essential: true });
}

let previous = null;

onGame(({ game }) => {
  const shown = game.on_screen ? game.map.places.filter(({ face }) => face) : [];
  // In a face-up game, the next pair may begin where the last one ended.
  byId("map").toggleAttribute("data-every-key-counts", game.capabilities.includes("face-up"));
  const before = previous;
  previous = { id: game.id, moment: game.moment, faces: new Map(shown.map(({ name, face }) => [name, face])) };

  const wasOurMove = afterOurMove?.id === game.id && afterOurMove.moment >= game.moment;
  const hasMovedOn = before?.id !== game.id || (before.moment !== game.moment && !wasOurMove);
  if (hasMovedOn) {
    hold(null);
    refuse(null);
  }

  // A screen reader does not notice that a card has turned, or been dealt.
  const fresh = before?.id === game.id ? shown.filter(({ name, face }) => before.faces.get(name) !== face) : [];
  const areNamed = namesCards() && game.capabilities.includes("face-down");
  if (fresh.length && !areNamed) byId("card-shown").replaceChildren(html("p", {}, fresh.map(cardName).join(", ")));
});

byId("hint").addEventListener("click", () => refuse(null));
byId("map").addEventListener("keydown", ({ key }) => key === "Escape" && hold(null));
