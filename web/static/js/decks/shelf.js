// The decks that have been taught.

import { cardBack } from "../card.js";
import { byId, html, redraw } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { request } from "../request.js";
import { controlsOf, renameAndDelete } from "../side-page/controls.js";
import { begin } from "./lesson.js";

const LEARNT_IN_PLAY = "play";
const ABOUT_LEARNT = tr("Cards that you corrected in earlier games. They are used only when you choose this deck.");

export async function showShelf() {
  const { decks } = await request("GET", "/api/decks");
  redraw(byId("decks"), decks, () => decks.map(panel));
}

function size({ kind, faces }) {
  return kind === "tiles" ? trn("{count} pair", "{count} pairs", faces) : trn("{count} card", "{count} cards", faces);
}

function warning({ name, kind, faces }) {
  const loss =
    kind === "tiles"
      ? trn("pairwatch will forget its {count} pair.", "pairwatch will forget its {count} pairs.", faces)
      : trn("pairwatch will forget its {count} card.", "pairwatch will forget its {count} cards.", faces);
  const consequence = [loss, tr("Games that were played with it stay in the scorebook.")].join(" ");
  return { title: tr("Delete {name}?", { name }), consequence, yes: tr("Delete the deck") };
}

function panel(deck) {
  const url = `/api/decks/${deck.id}`;
  const isLearntInPlay = deck.id === LEARNT_IN_PLAY;
  const kept = { url, name: deck.name, question: tr("What is the deck called?"), refresh: showShelf };
  const onerror = ({ target }) => target.replaceWith(cardBack());
  return html(
    "section",
    { class: "paper taught", "data-kind": deck.kind, "aria-label": deck.name },
    isLearntInPlay ? cardBack() : html("img", { class: "evidence", src: `${url}/cover`, alt: "", onerror }),
    html(
      "div",
      { class: "stack" },
      html("h2", {}, html("bdi", {}, deck.name), " ", html("small", { class: "soft" }, size(deck))),
      isLearntInPlay && html("p", { class: "soft" }, ABOUT_LEARNT),
      html(
        "div",
        { class: "row" },
        controlsOf(url)("camera", tr("Add photos"), () => begin({ deck: deck.id }), { "data-needs": "play" }),
        renameAndDelete(kept, warning(deck)),
      ),
    ),
  );
}
