// A game by taps knows only how many cards were chosen for it. If that was wrong, the keeper says what is left.

import { askFor, field } from "../dialogs.js";
import { byId } from "../dom.js";
import { tr } from "../i18n.js";
import { closeSheet } from "../sheet.js";
import { onGame, send } from "../table.js";

/** @typedef {{ id: string, may_recount: boolean, pairs_left: number, turns: { pair: boolean }[] }} Game */

const MOST_CARDS = 104;

/** @type {Game} */
let game;

export function askForRecount() {
  const found = 2 * game.turns.filter(({ pair }) => pair).length;
  const limits = { type: "number", inputmode: "numeric", min: 0, max: MOST_CARDS - found, step: 2 };
  const left = field(tr("How many cards are still to be won?"), {
    ...limits,
    name: "left",
    required: true,
    value: 2 * game.pairs_left || null,
  });
  const { id } = game;
  askFor(tr("Change the number of cards"), left, tr("Play on"), async (/** @type {HTMLFormElement} */ form) => {
    await send("recount", { game: id, cards: found + form.left.valueAsNumber });
    closeSheet();
  });
}

const offer = /** @type {HTMLElement} */ (byId("cards-left"));
offer.addEventListener("click", askForRecount);

onGame((/** @type {{ game: Game }} */ view) => {
  game = view.game;
  offer.hidden = !game.may_recount;
});
