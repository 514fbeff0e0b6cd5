// Whose cards this screen shows: everyone's, or on a phone only its holder's.

import { button, byId, redraw } from "../dom.js";
import { draftOf, keepDraft } from "../drafts.js";
import { tr } from "../i18n.js";
import { nameTag } from "../player.js";
import { may, retell } from "../table.js";

/** @typedef {{ players: { name: string, number: number, colour: string, left: boolean }[] }} Seated */

/** No player has an empty name. */
const EVERYONE = "";

/**
 * The player who has this screen to themselves, if anyone has.
 * @param {Seated} game
 */
export function ownSeat({ players }) {
  return players.find(({ name, left }) => name === draftOf("seat") && !left);
}

/**
 * Only a paired device is asked. The computer shows everyone's cards until it is told otherwise.
 * @param {Seated} game
 */
export function mustChooseSeat(game) {
  return may("play") && !may("pair") && draftOf("seat") !== EVERYONE && !ownSeat(game);
}

/** @param {Seated} game */
export function drawSeatChoice(game) {
  const present = game.players.filter(({ left }) => !left);
  const chosen = mustChooseSeat(game) ? null : (ownSeat(game)?.name ?? EVERYONE);
  redraw(byId("seat-buttons"), [present.map(({ name, colour }) => [name, colour]), chosen], () => [
    present.map((player) => seatButton(player.name, nameTag(player), chosen)),
    seatButton(EVERYONE, tr("Everyone"), chosen),
  ]);
}

/**
 * @param {string} name
 * @param {Node | string} label
 * @param {string | null} chosen
 */
function seatButton(name, label, chosen) {
  const onclick = () => {
    keepDraft("seat", name);
    retell();
  };
  return button({ class: "big", "aria-pressed": String(name === chosen), "data-key": `seat-${name}`, onclick }, label);
}
