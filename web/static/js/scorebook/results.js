// Typing a result in, and correcting one. A new result goes straight in, since it can always be corrected.

import { askFor, askWhich, field, option } from "../dialogs.js";
import { html } from "../dom.js";
import { request } from "../request.js";
import { closeSheet } from "../sheet.js";
import { makeChange, onShow, OUT_OF_DATE, proposeChange } from "./changes.js";
import { words } from "./words.js";

/** In two decks with their jokers. */
const MOST_PAIRS = 54;

/** Game `number` of a fixture. `others` are options that stand below the form. */
function askForResult(sides, fixture, number, others) {
  // One id for the whole form, so that a lost reply cannot enter two games.
  const asOpened = { request_id: crypto.randomUUID(), edition: Number(onShow().edition) };
  const save = async (pairs) => {
    try {
      await makeChange("result", { ...asOpened, fixture, number, pairs });
      closeSheet();
    } catch (error) {
      if (error.status !== OUT_OF_DATE) throw error;
      await saveAfterChange({ fixture, number, pairs }, asOpened.request_id);
    }
  };
  askForPairs(sides, {}, words.saveResult, save, others);
}

/** The change may have been this very game, from another screen or from this one with the reply lost, or a redraw. */
async function saveAfterChange({ fixture, number, pairs }, requestId) {
  const { rounds, edition } = await request("GET", `/api/tournaments/${onShow().tournament}`);
  const now = rounds.flatMap(({ fixtures }) => fixtures).find(({ id }) => id === fixture);
  const entered = now?.games[number - 1];
  if (entered && Object.keys(pairs).some((side) => entered.pairs[side] !== pairs[side])) {
    return proposeChange("result", { edition, fixture, game: entered.id, pairs }, words.enteredAlready(entered.pairs));
  }
  if (!entered && now?.state !== "due") {
    return proposeChange("result", { edition, fixture, number, pairs }, words.enterThisGame);
  }
  if (!entered) await makeChange("result", { request_id: requestId, edition, fixture, number, pairs });
  closeSheet();
}

/** Nothing tells which game of a season is meant. So if another comes in while the form is open, it says so once. */
export function askForSeasonResult(sides) {
  const change = { request_id: crypto.randomUUID(), edition: Number(onShow().edition) };
  const save = async (pairs) => {
    try {
      await makeChange("result", { ...change, pairs });
    } catch (error) {
      if (error.status === OUT_OF_DATE) delete change.edition;
      throw error;
    }
    closeSheet();
  };
  askForPairs(sides, {}, words.saveResult, save);
}

/** A game that was played after all, in place of a walkover or a redrawn pairing, changes the draw. */
export function askForUnexpectedResult({ id, sides, games = [] }) {
  const propose = (pairs) =>
    proposeChange("result", { fixture: id, number: games.length + 1, pairs }, words.enterThisGame);
  askForPairs(sides, {}, words.next, propose);
}

/** A game that is no fixture's changes nothing but its own result. */
export function askForNewResult({ id, pairs, sides }) {
  const save = async (corrected) => {
    await request("PUT", `/api/games/${id}/result`, { request_id: crypto.randomUUID(), pairs: corrected });
    closeSheet();
  };
  askForPairs(sides, pairs, words.saveResult, save);
}

/** `pairs` are those that each side found in the game with this `id`. */
export function askForCorrection({ id, pairs }, fixture, sides = Object.keys(pairs)) {
  const propose = (corrected) => proposeChange("result", { fixture, game: id, pairs: corrected });
  askForPairs(sides, pairs, words.next, propose);
}

/** Offers whatever a fixture allows: its next game's result, correcting its games so far, and forfeits. */
export function askAboutFixture({ id, sides, state, games, forfeited, absent }) {
  const playing = sides.filter((side) => !forfeited.includes(side));
  const forfeit = (label, all) => option(label, () => proposeChange("forfeit", { fixture: id, sides: all }));
  const without = (side) => forfeited.filter((other) => other !== side);
  const chosen = forfeited.filter((side) => !absent.includes(side));
  const enterAfterAll = () => askForUnexpectedResult({ id, games, sides: [...playing, ...absent] });
  const forfeits = [
    ...(state === "due" ? playing : []).map((side) => forfeit(words.forfeits(side), [...forfeited, side])),
    ...chosen.map((side) => forfeit(words.unforfeit(side), without(side))),
    ...(absent.length > 0 && state !== "set-aside" ? [option(words.wasPlayed, enterAfterAll)] : []),
  ];
  const sidesIn = (game) => sides.filter((side) => Object.hasOwn(game.pairs, side));
  const correct = (game) => askForCorrection(game, id, sidesIn(game));
  const corrections = games.map((game, index) => option(words.correctGame(index + 1, game.pairs), () => correct(game)));

  if (state === "due") askForResult(playing, id, games.length + 1, [...corrections, ...forfeits]);
  else if (games.length === 1 && forfeits.length === 0) correct(games[0]);
  else askWhich(words.whatToChange, corrections, forfeits);
}

function askForPairs(sides, before, submit, work, others) {
  const number = { type: "number", inputmode: "numeric", min: 0, max: MOST_PAIRS, required: true };
  const inputs = sides.map((side) => field(side, { ...number, value: Object.hasOwn(before, side) && before[side] }));
  const fields = [html("div", { class: "pairs-found" }, inputs), html("p", { class: "soft" }, words.resultNote)];
  const typed = (form) => Object.fromEntries(sides.map((side, seat) => [side, form.elements[seat].valueAsNumber]));
  askFor(words.resultTitle, fields, submit, (form) => work(typed(form)), others);
}
