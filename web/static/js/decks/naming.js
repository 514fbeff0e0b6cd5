// Putting right what was read: one card, the doubtful ones in turn, a tile's partner, or a whole deck in order.

import { cardPicker } from "../card.js";
import { askFirst, askFor, option } from "../dialogs.js";
import { button, fill, html, spoken } from "../dom.js";
import { cornerIndex, SUIT_NAMES, SUIT_SIGNS } from "../face-names.js";
import { tr, trn } from "../i18n.js";
import { closeSheet, showSheet } from "../sheet.js";
import { toastError } from "../toast.js";
import { act, allCards, keptCards, lesson, pictureOf } from "./lesson.js";

/** The status with which the server refuses an order that the cards plainly do not lie in. */
const CONTRADICTED = 409;

export const whereLies = ({ row, column }) => tr("Row {row}, card {column}", { row: row + 1, column: column + 1 });

/** Pictures are kept, or every tap would fetch a whole deck of them again. */
const pictures = new Map();

export function picture(card) {
  const url = pictureOf(card);
  if (!pictures.has(url)) pictures.set(url, freshPicture(card));
  return pictures.get(url);
}

const freshPicture = (card) => html("img", { class: "evidence", src: pictureOf(card), alt: "" });

export const doubtfulCards = () => keptCards().filter((card) => card.state !== "sure");

/** Ask about each once. Putting one of two namesakes right may clear the other. */
export function checkInTurn(asked = []) {
  const card = doubtfulCards().find(({ id }) => !asked.includes(id));
  if (card) askAbout(card, () => checkInTurn([...asked, card.id]));
  else closeSheet();
}

export function askAbout(card, next = closeSheet) {
  const answer = (action, fields) => act(action, fields).then(() => next(), toastError);
  const partner = (other) =>
    button(
      { class: "card-button", onclick: () => answer("pair", { cards: [card.id, other.id] }) },
      freshPicture(other),
      spoken(whereLies(other)),
    );
  const isTile = lesson.kind === "tiles";
  const others = allCards().filter(({ id }) => id !== card.id);
  const isKept = card.state !== "left-out";
  const leaveOut = isKept && option(tr("Leave it out"), () => answer("leave-out", { card: card.id }));
  showSheet(
    isTile ? tr("Which tile goes with this one?") : tr("Which card is this?"),
    html("div", { class: "asked-about row", "data-kind": lesson.kind }, freshPicture(card), leaveOut),
    isTile
      ? html("div", { class: "partners", "data-kind": "tiles" }, others.map(partner))
      : cardPicker(card.face, (face) => answer("name", { card: card.id, face })),
  );
}

/** The server offers each run of ranks that fits the number of cards, with its best guess at the order of the suits. */
export function askForOrder() {
  const rows = html("div", { class: "stack" });
  const showSuits = () => fill(rows, suitFields(lesson.orders[runs.selectedIndex]));
  const choices = lesson.orders.map(({ ranks }) =>
    html("option", { value: ranks }, [...ranks].map((rank) => cornerIndex(`${rank}S`)).join(" ")),
  );
  const runs = html("select", { onchange: showSuits }, choices);
  const nameThem = async () => {
    const suits = [...rows.querySelectorAll("select")].map((select) => select.value).join(",");
    const name = (overrule) => act("name-in-order", { ranks: runs.value, suits, overrule });
    await name(false).then(closeSheet, (error) => {
      if (error.status !== CONTRADICTED) throw error;
      const [title, yes] = [tr("Is that the right order?"), tr("Use this order anyway")];
      askFirst({ title, consequence: error.message, yes }, () => name(true));
    });
  };
  showSuits();
  const fields = [html("label", { class: "field" }, tr("The order in each suit"), runs), rows];
  askFor(tr("They lie in order"), fields, tr("Name them all"), nameThem);
}

function suitFields({ suits: typed, ranks }) {
  const cards = keptCards();
  const suits = typed.match(/[A-Z]|[a-z]+/g);
  const jokers = cards.length - suits.length * ranks.length;
  const fields = suits.map((chosen, row) => {
    const choices = Object.entries(SUIT_NAMES).map(([value, [initial, ...rest]]) =>
      html("option", { value, selected: value === chosen }, SUIT_SIGNS[value], " ", initial.toUpperCase(), rest),
    );
    const first = cards.slice(row * ranks.length).slice(0, 2);
    const label = tr("Suit {number}, starting like this", { number: row + 1 });
    const choice = html("label", { class: "field" }, label, html("select", {}, choices));
    return html("div", { class: "suit-row" }, first.map(freshPicture), choice);
  });
  return [fields, jokers > 0 && html("p", {}, trn("Then {count} joker.", "Then {count} jokers.", jokers))];
}
