// What is still wrong with the lesson, the quickest ways to put it right, and saving it.

import { askFirst, askFor, guarded } from "../dialogs.js";
import { button, byId, html, icon, redraw } from "../dom.js";
import { closeSheet } from "../sheet.js";
import { act, giveUp, keptCards, lesson } from "./lesson.js";
import { askForOrder, checkInTurn, doubtfulCards } from "./naming.js";
import { nameField } from "./shelf.js";
import { words } from "./words.js";

/** So many cards to put right that naming them in order is worth a hint. */
const MANY = 8;

export function showReview() {
  redraw(byId("review"), lesson, ({ kind, photos, obstacles, doubts, missing, orders }) => {
    const [doubtful, isBegun] = [doubtfulCards().length, photos.length > 0];
    const control = (name, label, work, attributes) =>
      button({ "data-key": name, onclick: guarded(work), ...attributes }, icon(name), label);
    const canOrder = orders.length > 0 && !photos.some((photo) => photo.sideways || photo.cards.length === 0);
    return [
      keptCards().length > 0 && html("p", {}, words.tapToMend),
      isBegun && obstacles.map((text) => html("p", { class: "trouble" }, text)),
      notes(doubts, missing),
      kind === "playing" && doubtful > MANY && orders.length === 0 && html("p", {}, words.noOrder(keptCards().length)),
      html(
        "div",
        { class: "row" },
        canOrder && control("cards", words.inOrder, askForOrder, { class: doubtful > 0 && "gold" }),
        doubtful > 0 && control("tap", words.check(doubtful), () => checkInTurn()),
        isBegun && control("save", words.save, save, obstacles.length > 0 ? { disabled: true } : { class: "gold" }),
        control("close", words.giveUp, () => (isBegun ? askFirst(words.givingUp, giveUp) : giveUp())),
      ),
    ];
  });
}

const notes = (doubts, missing) => [...doubts, missing].map((text) => text && html("p", {}, text));

function save() {
  const { deck, doubts, missing } = lesson;
  const work = async (form) => {
    await act("save", { name: form?.called?.value });
    closeSheet();
  };
  if (deck && doubts.length === 0) return work();
  const submit = doubts.length > 0 ? words.saveAnyway : words.save;
  askFor(words.save, [notes(doubts, missing), !deck && nameField()], submit, work);
}
