// The decks that have been taught.

import { cardBack } from "../card.js";
import { askFirst, askFor, field, guarded } from "../dialogs.js";
import { button, byId, html, icon, redraw } from "../dom.js";
import { request } from "../request.js";
import { closeSheet } from "../sheet.js";
import { begin } from "./lesson.js";
import { words } from "./words.js";

const FROM_PLAY = "play";

export async function showShelf() {
  const { decks } = await request("GET", "/api/decks");
  redraw(byId("decks"), decks, (all) => all.map(panel));
}

export const nameField = (value) => field(words.name, { name: "called", value, required: true });

function panel(deck) {
  const url = `/api/decks/${deck.id}`;
  const control = (needs, name, label, work) => {
    const attributes = { class: "small", "data-needs": needs, "data-key": `${url} ${name}`, onclick: guarded(work) };
    return button(attributes, icon(name), label);
  };
  const rename = ({ called }) => change("PUT", url, { name: called.value });
  const onerror = ({ target }) => target.replaceWith(cardBack());
  return html(
    "section",
    { class: `paper taught ${deck.kind}-kind`, "aria-label": deck.name },
    deck.id === FROM_PLAY ? cardBack() : html("img", { class: "evidence", src: `${url}/cover`, alt: "", onerror }),
    html(
      "div",
      { class: "stack" },
      html("h2", {}, html("bdi", {}, deck.name), " ", html("small", { class: "soft" }, words.size(deck))),
      deck.id === FROM_PLAY && html("p", { class: "soft" }, words.fromPlay),
      html(
        "div",
        { class: "row" },
        control("play", "camera", words.addTo, () => begin({ deck: deck.id })),
        control("edit", "pencil", words.rename, () => askFor(words.rename, nameField(deck.name), words.rename, rename)),
        control("edit", "bin", words.delete, () => askFirst(words.deleteDeck(deck), () => change("DELETE", url))),
      ),
    ),
  );
}

async function change(method, url, body) {
  await request(method, url, body);
  closeSheet();
  await showShelf();
}
