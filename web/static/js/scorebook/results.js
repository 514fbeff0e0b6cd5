// Typing a result in, and correcting one. A new result goes straight in, since it can always be corrected, unless it
// falls in a season that has ended.

import { askWhich, option } from "../dialogs.js";
import { tr, trc } from "../i18n.js";
import { request } from "../request.js";
import { closeSheet } from "../sheet.js";
import { makeChange, onShow, OUT_OF_DATE, proposeChange } from "./changes.js";
import { changeHistory } from "./previews.js";
import { askForPairs } from "./result-form.js";

const scoresOf = ({ pairs }) => Object.entries(pairs).map((score) => score.join(" ")).join(", ");

const proposeGame = (result) => proposeChange("result", result, tr("Enter this game?"));

/** Game `number` of a fixture. `others` are options that stand below the form. */
function askForResult(sides, fixture, number, others) {
  // One id for the whole form, so that a lost reply cannot enter two games.
  const asOpened = { request_id: crypto.randomUUID(), edition: Number(onShow().edition) };
  const save = async (typed, isInAnEndedSeason) => {
    try {
      if (isInAnEndedSeason) return await proposeGame({ ...asOpened, fixture, number, ...typed });
      await makeChange("result", { ...asOpened, fixture, number, ...typed });
      closeSheet();
    } catch (error) {
      if (error.status !== OUT_OF_DATE) throw error;
      await saveAfterChange({ fixture, number, ...typed }, asOpened.request_id, isInAnEndedSeason);
    }
  };
  return askForPairs({ sides, tournament: onShow().tournament, others }, tr("Save the result"), save);
}

/** The change may have been this very game, from another screen or from this one with the reply lost, or a redraw. */
async function saveAfterChange(result, requestId, needsPreview) {
  const { fixture, number, pairs } = result;
  const { rounds, edition } = await request("GET", `/api/tournaments/${onShow().tournament}`);
  const now = rounds.flatMap(({ fixtures }) => fixtures).find(({ id }) => id === fixture);
  const entered = now?.games[number - 1];
  if (entered && Object.keys(pairs).some((side) => entered.pairs[side] !== pairs[side])) {
    const title = tr("That game is already entered, as {scores}. Correct it?", { scores: scoresOf(entered) });
    return proposeChange("result", { edition, fixture, game: entered.id, pairs }, title);
  }
  if (!entered && (needsPreview || now?.state !== "due")) {
    return proposeGame({ edition, ...result });
  }
  if (!entered) await makeChange("result", { request_id: requestId, edition, ...result });
  closeSheet();
}

/** Nothing tells which game of a season is meant. So if another comes in while the form is open, it says so once. */
export function askForSeasonResult(sides) {
  const change = { request_id: crypto.randomUUID(), edition: Number(onShow().edition) };
  const save = async (typed, isInAnEndedSeason) => {
    try {
      if (isInAnEndedSeason) return await proposeGame({ ...change, ...typed });
      await makeChange("result", { ...change, ...typed });
    } catch (error) {
      if (error.status === OUT_OF_DATE) delete change.edition;
      throw error;
    }
    closeSheet();
  };
  return askForPairs({ sides, tournament: onShow().tournament }, tr("Save the result"), save);
}

/** A game that was played after all, in place of a walkover or a redrawn pairing, changes the draw. */
export function askForUnexpectedResult({ id, sides, games = [] }) {
  const propose = (typed) => proposeGame({ fixture: id, number: games.length + 1, ...typed });
  return askForPairs({ sides, tournament: onShow().tournament }, trc("go to the next step", "Next"), propose);
}

/** From the game's own page. */
export function askForNewResult({ id, pairs, sides }) {
  const save = (typed) =>
    changeHistory({ action: "correct-game", id, ...typed }, { title: tr("Correct the result?") }, () =>
      request("PUT", `/api/games/${id}/result`, { request_id: crypto.randomUUID(), ...typed }),
    );
  return askForPairs({ sides, pairs, game: id }, tr("Save the result"), save);
}

/** `pairs` are those that each side found in the game with this `id`. */
export function askForCorrection({ id, pairs }, fixture, sides = Object.keys(pairs)) {
  const propose = (typed) => proposeChange("result", { fixture, game: id, ...typed });
  return askForPairs({ sides, pairs, game: id, tournament: onShow().tournament }, trc("go to the next step", "Next"), propose);
}

/** Offers whatever a fixture allows: its next game's result, correcting its games so far, and forfeits. */
export function askAboutFixture({ id, sides, playing, state, games, forfeited, absent }) {
  const forfeit = (label, all) => option(label, () => proposeChange("forfeit", { fixture: id, sides: all }));
  const without = (side) => forfeited.filter((other) => other !== side);
  const chosen = forfeited.filter((side) => !absent.includes(side));
  const enterAfterAll = () => askForUnexpectedResult({ id, games, sides: [...playing, ...absent] });
  const mayHaveBeenPlayed = absent.length > 0 && state !== "set-aside";
  const forfeits = [
    ...(state === "due" ? playing : []).map((player) =>
      forfeit(tr("{player} forfeits", { player }), [...forfeited, player]),
    ),
    ...chosen.map((player) => forfeit(tr("{player} does not forfeit after all", { player }), without(player))),
    ...(mayHaveBeenPlayed ? [option(tr("It was played: type the result"), enterAfterAll)] : []),
  ];
  const sidesIn = (game) => sides.filter((side) => Object.hasOwn(game.pairs, side));
  const correct = (game) => askForCorrection(game, id, sidesIn(game));
  const corrections = games.map((game, index) =>
    option(tr("Game {number}: {scores}", { number: index + 1, scores: scoresOf(game) }), () => correct(game)),
  );

  if (state === "due") return askForResult(playing, id, games.length + 1, [...corrections, ...forfeits]);
  if (games.length === 1 && forfeits.length === 0) return correct(games[0]);
  return askWhich(tr("What is to be changed?"), corrections, forfeits);
}
