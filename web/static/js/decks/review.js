// What is still wrong with the lesson, the quickest ways to put it right, and saving it.

import { askFor } from "../dialogs.js";
import { byId, html, redraw } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { closeSheet } from "../sheet.js";
import { controlsOf, nameField } from "../side-page/controls.js";
import { act, keptCards, lesson } from "./lesson.js";
import { askForOrder, checkInTurn, doubtfulCards } from "./naming.js";

/** So many cards to put right that naming them in order is worth a hint. */
const MANY = 8;

const control = controlsOf("review");

export function showReview() {
  byId("review").hidden = lesson.photos.length === 0;
  redraw(byId("review"), lesson, review);
}

function review({ kind, photos, obstacles, doubts, missing, orders }) {
  const doubtful = doubtfulCards().length;
  const canOrder = orders.length > 0 && !photos.some((photo) => photo.sideways || photo.cards.length === 0);
  const canSave = obstacles.length === 0;
  const check = trn("Check {count} card", "Check {count} cards", doubtful);
  const noOrder = trn(
    "To be named in order, the cards must make whole suits. This is {count} card.",
    "To be named in order, the cards must make whole suits. These are {count} cards.",
    keptCards().length,
  );
  return [
    obstacles.map((text) => html("p", { class: "trouble" }, text)),
    notes(doubts, missing),
    kind === "playing" && doubtful > MANY && orders.length === 0 && html("p", {}, noOrder),
    html(
      "div",
      { class: "row" },
      canOrder && control("cards", tr("They lie in order"), askForOrder, { class: doubtful > 0 && "gold" }),
      doubtful > 0 && control("tap", check, () => checkInTurn(), { class: !canOrder && "gold" }),
      control("save", tr("Save the deck"), save, { class: canSave && "gold", disabled: !canSave }),
    ),
    keptCards().length > 0 && html("p", { class: "soft" }, tr("Tap any card below that is wrong, to correct it.")),
  ];
}

const notes = (doubts, missing) => [...doubts, missing].map((text) => text && html("p", {}, text));

function save() {
  const { deck, doubts, missing } = lesson;
  const work = async (form) => {
    await act("save", { name: form?.called?.value });
    closeSheet();
  };
  if (deck && doubts.length === 0) return work();
  const submit = doubts.length > 0 ? tr("Save it anyway") : tr("Save the deck");
  const fields = [notes(doubts, missing), !deck && nameField(tr("What is the deck called?"))];
  askFor(tr("Save the deck"), fields, submit, work);
}
