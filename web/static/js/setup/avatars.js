// The animals and photos on the set-up screen. They are put into badges that are drawn already, since they come later
// than the seats, and drawing those again would close whatever somebody had just opened.

import { chooseAvatar } from "../avatar-chooser.js";
import { button, html, icon, redraw } from "../dom.js";
import { COLOUR_NAMES } from "../face-names.js";
import { tr } from "../i18n.js";
import { avatarImage } from "../player.js";
import { request } from "../request.js";
import { closeSheet, showSheet } from "../sheet.js";
import { may, news } from "../table.js";

/** @typedef {import("../avatar-chooser.js").Avatar} Avatar */
/** @typedef {{name: string, colour?: string, computer?: string | null}} Seat */

/** @type {{avatars: (Avatar & {name: string})[], computer?: Avatar}} */
let known = { avatars: [] };
/** @type {string[]} */
let people = [];
let askedFor = "";
let answered = Promise.resolve();

/** @param {Seat} seat */
const avatarOf = ({ name, computer }) => (computer ? known.computer : known.avatars.find((each) => each.name === name));

/** @param {Seat} seat */
export function emptyBadge({ name, colour, computer }) {
  const attributes = { "data-colour": colour, "data-avatar-of": name, "data-computer": computer };
  return html("span", { class: "badge avatar", "aria-hidden": "true", ...attributes });
}

/** @param {Seat[]} seated */
export function showAvatars(seated) {
  fillBadges();
  if (news.table.phase !== "setup" || !may("play")) return;
  people = seated.filter(({ computer }) => !computer).map(({ name }) => name);
  const question = JSON.stringify([people, news.scorebook, news.table.roster]);
  if (question === askedFor) return;
  askedFor = question;
  answered = request("POST", "/api/avatars/preview", { players: people }).then(
    (answer) => {
      if (question !== askedFor) return;
      known = answer;
      fillBadges();
    },
    () => {
      askedFor = ""; // The next news asks again.
    },
  );
}

function fillBadges() {
  for (const badge of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-avatar-of]"))) {
    redraw(badge, avatarOf({ name: badge.dataset.avatarOf ?? "", computer: badge.dataset.computer }), avatarImage);
  }
}

/**
 * @param {Seat} seat
 * @param {string[]} colours
 * @param {(colour: string) => void} recolour
 */
export async function chooseLook(seat, colours, recolour) {
  /** @param {string} colour */
  const swatch = (colour) => {
    const isChosen = colour === seat.colour;
    const onclick = () => {
      recolour(colour);
      closeSheet();
    };
    const attributes = { "data-colour": colour, "aria-label": COLOUR_NAMES[colour], "aria-pressed": String(isChosen) };
    return button({ ...attributes, onclick }, isChosen && icon("tick"));
  };
  const swatches = html("div", { class: "avatar-choices colours" }, colours.map(swatch));
  await answered;
  const avatar = avatarOf(seat);
  if (seat.computer || !avatar) return showSheet(tr("A colour for {player}", { player: seat.name }), swatches);
  const others = known.avatars.filter(({ name, is_photo }) => name !== seat.name && people.includes(name) && !is_photo);
  await chooseAvatar({ name: seat.name, avatar, taken: others.map(({ animal }) => animal) }, swatches);
}
