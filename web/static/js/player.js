// How a player is marked: by an animal or a photo as well as a colour, since not everyone can tell the colours apart.

import { html } from "./dom.js";
import { tr, trc, trn } from "./i18n.js";

export const COMPUTER_LEVELS = { easy: trc("computer opponent", "Easy"), medium: trc("computer opponent", "Medium"), hard: trc("computer opponent", "Hard") };

export const computerName = (number) => (number === 1 ? tr("Computer") : tr("Computer {number}", { number }));

export const headStartLabel = (pairs) =>
  pairs ? trn("{count} pair head start", "{count} pairs head start", pairs) : tr("No head start");

export function badge({ avatar, colour }) {
  return html("span", { class: "badge avatar", "data-colour": colour, "aria-hidden": "true" }, avatarImage(avatar));
}

export function avatarImage(avatar) {
  return avatar && html("img", { src: avatar.url, alt: "", draggable: "false", class: avatar.is_photo && "photo" });
}

/** <bdi> keeps a right-to-left name from dragging its neighbours round. */
export function nameTag(player) {
  return html("span", { class: "name-tag" }, badge(player), html("bdi", {}, player.name));
}

export function playerNamed(players, name) {
  return players.find((player) => player.name === name);
}

/** Who sits where, without the scores: a drawing made from this lasts from turn to turn. */
export function seats(game) {
  return game.players.map(({ name, number, colour, avatar, left }) => ({ name, number, colour, avatar, left }));
}
