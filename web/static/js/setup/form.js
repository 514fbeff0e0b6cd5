// The set-up screen of whichever game is wanted, and the start of that game.

import { stopFilming } from "../camera/filming.js";
import { byId, showText } from "../dom.js";
import { draftOf, keepDraft } from "../drafts.js";
import { prefer, preference } from "../preferences.js";
import { act, may, news, onNews, send } from "../table.js";
import { adviseCrowd } from "./crowd.js";
import { gameOf, gameWanted, isShelfWanted, showPartsFor } from "./games.js";
import { NoticedCards } from "./noticed.js";
import { offerOwnChoices, ownChoices } from "./own-choices.js";
import { chosenPlayers, playerCount, seatFor, seating, seatPlayers, suggestHelp, takeUpSeating } from "./players.js";
import { CARD_COUNTS, RulesForm } from "./rules.js";

const rules = new RulesForm(byId("rules").querySelector(".rules"), (chosen) => {
  aimCamera(chosen);
  advise();
});
const noticed = new NoticedCards(byId("rules").querySelector(".rules"), rules);

/** The game whose choices are on the screen, or null while one is being played. */
let game = null;
let cardsSeen = 0;
let lookingFor = null;
let restoresSeen = 0;

/** What had been chosen when the page was reloaded, until it is taken up. */
let draft = draftOf("setup");
const sinceWhen = () => JSON.stringify([news.table.last_setup, news.table.roster]);

const has = (trait) => game.traits.includes(trait);
const allChosen = () => ({ ...rules.chosen, ...ownChoices() });
const hasCamera = () => ["live", "searching"].includes(news.table.camera.state);
const sought = ({ kind, card_set = "playing", deck = null }) => ({ kind, card_set, deck });

export const chosenRules = () => rules.chosen;
export const changeRules = (changes) => rules.change(changes);

function open(wanted, lastSetup) {
  game = wanted;
  cardsSeen = 0;
  noticed.reset();
  byId("game-title").textContent = game.title;
  showText(byId("game-rules"), game.id ? game.rules : null);
  byId("setup").classList.toggle("is-on-screen", has("screen"));
  showPartsFor(game.traits, byId("setup").querySelectorAll("[data-when]"));
  seatFor(game.traits);
  const wasLastPlayed = lastSetup && gameOf(lastSetup) === game;
  const usual = wasLastPlayed ? lastSetup : preference(`rules-${game.id}`, game.usual ?? {});
  const chosen = draft && draft.game === game.id ? draft.rules : usual;
  offerOwnChoices(game.choices, chosen);
  rules.open(game.traits, chosen);
}

function advise() {
  suggestHelp(game && rules.chosen.cards);
  if (game) adviseCrowd(has("contest") ? playerCount() : 0, rules.chosen, changeRules);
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
  const chosen = allChosen();
  const how = { kind: game.kind, ...(has("ladder") && { ladder: true }), ...(byTaps && { by_taps: true }) };
  prefer(`rules-${game.id}`, chosen);
  if ((await act("start", { ...players, ...chosen, ...how })) && (byTaps || chosen.on_screen)) stopFilming();
}

function refresh({ phase, last_setup, camera }) {
  if (phase !== "setup") {
    game = lookingFor = draft = null;
    return;
  }
  // A restored backup has other players, rules and decks to offer.
  if (restoresSeen !== news.restores) game = null;
  restoresSeen = news.restores;
  // A game that has been played since, or a player who has been deleted, makes the draft out of date.
  if (draft && draft.after !== sinceWhen()) draft = null;
  if (draft) takeUpSeating(draft.seating);
  else if (!game && last_setup) seatPlayers(last_setup);
  if (!game || (game !== gameWanted() && !isShelfWanted())) open(gameWanted(), last_setup);
  draft = null;

  noticed.follow(has("table") && has("sets") ? camera.noticed : null);
  const seesNewDeal = has("table") && camera.ready && camera.places.length !== cardsSeen;
  if (seesNewDeal) cardsSeen = camera.places.length;
  if (seesNewDeal && CARD_COUNTS.includes(cardsSeen)) rules.change({ cards: cardsSeen });
  byId("start").hidden = has("table") && !hasCamera();
}

onNews(refresh);
byId("seats").addEventListener("seated", advise);
addEventListener("pagehide", () => {
  if (!news) return;
  keepDraft("setup", game && { game: game.id, rules: allChosen(), seating: seating(), after: sinceWhen() });
});
byId("start").addEventListener("click", () => start({ byTaps: false }));
byId("start-by-taps").addEventListener("click", () => start({ byTaps: true }));
