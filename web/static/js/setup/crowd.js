// Advice for a large party: a deal may be over before the turn has gone round, and a room needs numbers to call.

import { button, byId, html, redraw } from "../dom.js";
import { tr, trn } from "../i18n.js";

/** @typedef {{cards?: number, one_flip?: boolean, numbered?: boolean, on_screen: boolean}} Rules */

/** Counts of cards that fill a grid. */
const FULL_GRIDS = [6, 8, 12, 16, 20, 24, 30, 36, 40];

/** More than this cannot all reach one screen. */
const MOST_WITHIN_REACH = 4;

const togetherTick = /** @type {HTMLInputElement} */ (byId("together"));

/**
 * How many can count on a turn. If only a miss brings the next player, it goes by players who forget nothing, and so
 * miss about 0.6 times a pair.
 * @param {number} cards
 * @param {boolean} movesOnAfterPair
 */
function playersReached(cards, movesOnAfterPair) {
  const pairs = cards / 2;
  return movesOnAfterPair ? pairs : Math.round(0.6 * pairs);
}

/**
 * @param {number} players None, in a game that the advice is not for.
 * @param {Rules} rules
 * @param {(changes: Partial<Rules>) => void} change
 */
export function adviseCrowd(players, { cards = 0, one_flip, numbered, on_screen }, change) {
  const movesOn = Boolean(one_flip) || togetherTick.checked;
  /** @param {boolean} movesOnAfterPair */
  const enough = (movesOnAfterPair) =>
    [cards, ...FULL_GRIDS].find((each) => each >= cards && playersReached(each, movesOnAfterPair) >= players) ?? cards;
  /** @type {(key: string, label: string, onclick: () => void) => HTMLElement} */
  const offer = (key, label, onclick) => button({ class: "small", "data-key": key, onclick }, label);
  const playTogether = () => {
    change({ cards: enough(true) });
    togetherTick.click();
  };
  const fitting = enough(movesOn);
  const needsNumbers = on_screen && !numbered && players > MOST_WITHIN_REACH;
  const warning = trn(
    "With {count} card, the game may be over before everyone has had a turn.",
    "With {count} cards, the game may be over before everyone has had a turn.",
    cards,
  );
  const remedies = [
    offer("cards", trn("Deal {count} card", "Deal {count} cards", fitting), () => change({ cards: fitting })),
    !movesOn && offer("one-flip", tr("Play One Flip"), () => change({ one_flip: true, cards: enough(true) })),
    !movesOn && offer("together", tr("Play together"), playTogether),
  ];
  redraw(byId("crowd-advice"), [cards, fitting, enough(true), movesOn, needsNumbers], () => [
    fitting > cards &&
      html("div", { class: "too-few" }, html("p", {}, warning), html("div", { class: "row" }, remedies)),
    needsNumbers && offer("numbered", tr("Number the cards, to call them out"), () => change({ numbered: true })),
  ]);
}
