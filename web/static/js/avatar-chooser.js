// The sheet in which a player picks an animal or a photo. A child can use it without reading.

import { guarded } from "./dialogs.js";
import { button, html, icon } from "./dom.js";
import { tr } from "./i18n.js";
import { badge } from "./player.js";
import { request } from "./request.js";
import { closeSheet, showSheet } from "./sheet.js";
import { choosePhotos, sendable } from "./side-page/files.js";
import { toastError } from "./toast.js";

/** @typedef {{animal: string | null, is_photo: boolean, url: string}} Avatar */
/** @typedef {{id: string, name: string, url: string}} Animal */

const UPLOAD_PATIENCE_MS = 60_000;

/**
 * @param {object} player
 * @param {string} player.name
 * @param {Avatar} player.avatar
 * @param {(string | null)[]} [player.taken] The animals of the others at the table.
 * @param {HTMLElement} [below] More choices.
 */
export async function chooseAvatar({ name, avatar, taken = [] }, below) {
  /** @type {{sets: {id: string, pictures: Animal[]}[]}} */
  const { sets } = await request("GET", "/api/sets");
  /** @param {string | null} animal */
  const become = (animal) =>
    guarded(() => request("PUT", `/api/avatars/animal?${new URLSearchParams({ name })}`, { animal }).then(closeSheet));
  /** @param {Animal} animal */
  const choice = ({ id, name: called, url }) =>
    button(
      {
        "aria-pressed": String(id === avatar.animal && !avatar.is_photo),
        disabled: taken.includes(id),
        onclick: become(id),
      },
      html("img", { src: url, alt: called }),
    );
  const askForPhoto = () =>
    choosePhotos((/** @type {File[]} */ [file]) => sendPhoto(name, file).then(closeSheet, toastError));
  showSheet(
    tr("A picture for {player}", { player: name }),
    html("div", { class: "avatar-choices" }, sets.find(({ id }) => id === "animals")?.pictures.map(choice)),
    html(
      "div",
      { class: "row own-photo" },
      avatar.is_photo && badge({ avatar, colour: null }),
      button({ onclick: askForPhoto }, icon("camera"), tr("Use a photo")),
      avatar.is_photo && button({ onclick: become(avatar.animal) }, tr("Remove this photo")),
    ),
    html("p", { class: "soft" }, tr("A photo stays on this computer, and goes when the player is deleted.")),
    below,
  );
}

/**
 * @param {string} name
 * @param {File} file
 */
async function sendPhoto(name, file) {
  const query = new URLSearchParams({ name, file: file.name });
  await request("PUT", `/api/avatars/photo?${query}`, await sendable(file), { patienceMs: UPLOAD_PATIENCE_MS });
}
