// Naming the cards aloud, where this device has chosen that. With numbered backs, it is enough to play by ear.

import { tr, trn } from "../i18n.js";
import { aside } from "../sound/aside.js";
import { namesCards } from "../sound/naming-switch.js";
import { scoreInWords } from "../sound/score.js";
import { addCommentator, say } from "../sound/voice.js";
import { news } from "../table.js";
import { layOut } from "./layout.js";

/** @import { Call } from "../sound/aside.js" */
/** @typedef {{flip: number, place: string, name: string | null, opens_turn: boolean, by_computer: boolean}} Card */

/** While cards are dealt, the camera's count passes through many even numbers. */
const DEAL_SETTLES_MS = 2000;

/** @type {Map<number, string | null>} The name that each flip of this game was last given. */
const named = new Map();

/** @type {string | null | undefined} Undefined until the first news, whose cards went up before this page opened. */
let gameId;

/** @type {Call | undefined} */
let latestRuling;

let dealt = 0;
let dealTimer = 0;

/** @returns {Card[]} */
const cardsUp = () => news.table.game?.commentary.cards ?? [];

const isRuling = (/** @type {Call} */ { kind }) => kind === "pair" || kind === "miss";

/**
 * A name goes before the ruling that it leads to, and before any hint. Only a new turn's card follows a ruling.
 * @param {Call[]} calls
 */
function withNames(calls) {
  const { game } = news.table;
  const isFirstNews = gameId === undefined;
  if (gameId !== (game?.id ?? null)) beginGame(game?.id ?? null);
  const fresh = cardsUp().filter(({ flip, name }) => name !== (named.get(flip) ?? null));
  const isWanted = namesCards() && !isFirstNews && game?.capabilities.includes("face-down");
  const [closing, opening] = [false, true].map((opens) =>
    isWanted ? fresh.filter((card) => card.opens_turn === opens).map(naming) : [],
  );
  for (const { flip, name } of fresh) named.set(flip, name);
  if (!isWanted) return calls;

  const told = calls.map(afterNames);
  const ruled = told.findLastIndex(isRuling) + 1;
  const score = game.setup.numbered && told[ruled - 1]?.kind === "pair" ? [scoreAfterPair()] : [];
  return [...closing, ...told.slice(0, ruled), ...opening, ...told.slice(ruled), ...score, ...sizeOfDeal()];
}

/** @param {string | null} id */
function beginGame(id) {
  [gameId, dealt, latestRuling] = [id, 0, undefined];
  named.clear();
}

/** @param {Card} card */
function naming(card) {
  const { flip, name } = card;
  const [id, misread] = [gameId, named.get(flip)];
  const stands = () => gameId === id && cardsUp().some((up) => up.flip === flip && up.name === name);
  if (!name) return aside(tr("Correction: I’m not sure of that card after all."), stands);
  // Translators: spoken. Both gaps are names of cards, such as "seven of diamonds".
  const speech = misread ? tr("Correction: {card}, not {misread}.", { card: name, misread }) : withPlace(card, name);
  return aside(speech, stands);
}

/**
 * People know which card they turned, unless they called it out by its number.
 * @param {Card} card
 * @param {string} name
 */
function withPlace({ place, by_computer }, name) {
  const { game } = news.table;
  if (!game.setup.numbered && !by_computer) return `${name[0].toLocaleUpperCase()}${name.slice(1)}.`;
  const onMap = game.map.places.find((/** @type {{name: string}} */ each) => each.name === place);
  if (game.setup.numbered || !game.on_screen) {
    // Translators: spoken, such as "5: seven of diamonds." or "B3: cat."
    return tr("{place}: {card}.", { place: game.setup.numbered ? onMap.number : place, card: name });
  }
  const [row, column] = layOut(game, game.map).drawnAt([onMap.row, onMap.column]);
  return tr("Row {row}, column {column}: {card}", { row: row + 1, column: column + 1, card: name }).concat(".");
}

/**
 * A ruling has had to wait for the names, so nothing but a newer ruling, a correction or a result takes its place.
 * @param {Call} call
 */
function afterNames(call) {
  const told = { ...call, ...call.after_names };
  if (call.kind === "amended" || call.kind === "result") latestRuling = undefined;
  if (!isRuling(call)) return told;
  latestRuling = call;
  return { ...told, stands: () => latestRuling === call };
}

/** It gives way to the next card. */
function scoreAfterPair() {
  const ruling = latestRuling;
  const stands = () => latestRuling === ruling && !cardsUp().some((card) => card.opens_turn);
  return aside(scoreInWords(news.table.game), stands);
}

/** How many cards lie there, until the first is turned. */
function countBeforePlay() {
  const { game, camera } = news.table;
  if (!game || game.by_taps || game.turns.length || cardsUp().length) return 0;
  return game.map?.places.length ?? (camera.ready ? camera.places.length : 0);
}

/** A deal on the screen is told at once, and a real one when it has settled. */
function sizeOfDeal() {
  const [count, { id, setup, on_screen }] = [countBeforePlay(), news.table.game];
  if (!count || count === dealt) return [];
  dealt = count;
  const speech = setup.numbered
    ? trn("There is {count} card, with the number 1.", "There are {count} cards, numbered from 1 to {count}.", count)
    : trn("There is {count} card.", "There are {count} cards.", count);
  const stands = () => gameId === id && countBeforePlay() === count;
  if (on_screen) return [aside(speech, stands)];
  clearTimeout(dealTimer);
  dealTimer = setTimeout(() => stands() && say(aside(speech, stands)), DEAL_SETTLES_MS);
  return [];
}

addCommentator(withNames);
