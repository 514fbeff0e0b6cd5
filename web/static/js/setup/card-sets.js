// The kinds of card that there are to play with, each shown by one of its own.

import { cardFace, cardPicture } from "../card.js";
import { html } from "../dom.js";
import { tr } from "../i18n.js";

const PLAYING = { id: "playing", name: tr("Playing cards") };
const TILES = { id: "tiles", name: tr("Picture tiles"), sample: "/api/sets/animals/pictures/cat" };

/** `sets` are the server's picture sets, which only a screen can deal. */
export function cardSetsFor(isOnScreen, sets) {
  if (!isOnScreen) return [PLAYING, TILES];
  const filled = sets.filter(({ pictures }) => pictures.length > 0);
  return [
    ...filled.map(({ id, name, pictures }) => ({ id, name, sample: pictures[0].url, size: pictures.length })),
    PLAYING,
  ];
}

export function cardSetChoice({ id, name, sample }) {
  return html(
    "label",
    {},
    html("input", { type: "radio", name: "card_set", value: id, "data-key": id }),
    html("span", { "aria-hidden": "true" }, sample ? cardPicture(sample, "") : cardFace("QH")),
    html("bdi", {}, name),
  );
}
