// The set-up screen of whichever game is wanted, and the start of that game.

import { stopFilming } from "../camera/filming.js";
import { byId, showText } from "../dom.js";
import { prefer, preference } from "../preferences.js";
import { act, may, news, onNews, send } from "../table.js";
import { gameOf, gameWanted, isShelfWanted, showPartsFor } from "./games.js";
import { chosenPlayers, seatFor, seatPlayers } from "./players.js";
import { CARD_COUNTS, RulesForm } from "./rules.js";

const rules = new RulesForm(byId("rules").querySelector(".rules"), aimCamera);

/** The game whose choices are on the screen, or null while one is being played. */
let game = null;
let cardsSeen = 0;
let lookingFor = null;

const has = (trait) => game.traits.includes(trait);
const hasCamera = () => ["live", "searching"].includes(news.table.camera.state);
const sought = ({ kind, card_set = "playing", deck = null }) => ({ kind, card_set, deck });

export const chosenRules = () => rules.chosen;

function open(wanted, lastSetup) {
  game = wanted;
  cardsSeen = 0;
  byId("game-title").textContent = game.title;
  showText(byId("game-rules"), game.id ? game.rules : null);
  byId("setup").classList.toggle("is-on-screen", has("screen"));
  showPartsFor(game.traits, byId("setup").querySelectorAll("[data-when]"));
  seatFor(game.traits);
  const wasLastPlayed = lastSetup && gameOf(lastSetup) === game;
  rules.open(game.traits, wasLastPlayed ? lastSetup : preference(`rules-${game.id}`, game.usual ?? {}));
}

/** The camera must know what it is looking for, to say whether it sees it. */
function aimCamera(chosen) {
  if (!game) return;
  byId("deck-check").hidden = chosen.card_set === "tiles";
  const wanted = sought({ kind: game.kind, ...chosen });
  if (!has("table") || !may("play") || JSON.stringify(wanted) === lookingFor) return;
  lookingFor = JSON.stringify(wanted);
  // It is refused only if a game has just begun on another device.
  send("look-for", wanted).catch(() => (lookingFor = null));
}

async function start({ byTaps }) {
  const players = chosenPlayers();
  if (!players) return;
  const { chosen } = rules;
  const how = { kind: game.kind, ...(has("ladder") && { ladder: true }), ...(byTaps && { by_taps: true }) };
  prefer(`rules-${game.id}`, chosen);
  if ((await act("start", { ...players, ...chosen, ...how })) && (byTaps || chosen.on_screen)) stopFilming();
}

function refresh({ phase, last_setup, camera }) {
  if (phase !== "setup") {
    game = lookingFor = null;
    return;
  }
  if (!game && last_setup) seatPlayers(last_setup);
  if (!game || (game !== gameWanted() && !isShelfWanted())) open(gameWanted(), last_setup);

  const seesNewDeal = has("table") && camera.ready && camera.places.length !== cardsSeen;
  if (seesNewDeal) cardsSeen = camera.places.length;
  if (seesNewDeal && CARD_COUNTS.includes(cardsSeen)) rules.change({ cards: cardsSeen });
  byId("start").hidden = has("table") && !hasCamera();
}

onNews(refresh);
byId("start").addEventListener("click", () => start({ byTaps: false }));
byId("start-by-taps").addEventListener("click", () => start({ byTaps: true }));
