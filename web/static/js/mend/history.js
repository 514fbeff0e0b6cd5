// Every turn and foul of the game so far, latest first, each a tap away from being corrected.

import { button, html, icon } from "../dom.js";
import { drawBack, drawSmallCard } from "../game/cards.js";
import { tr } from "../i18n.js";
import { openSheet } from "../live-sheet.js";
import { nameTag, playerNamed, seats } from "../player.js";
import { foulButtons } from "./foul.js";
import { addMissedTurn, mendTurn } from "./turn.js";

export function listTurns() {
  openSheet(tr("Which turn was wrong?"), ({ game }) => game && [game.turns, game.fouls, seats(game)], list);
}

function list([turns, fouls, players]) {
  const turnRow = (turn) =>
    button(
      { class: "turn-row", "data-key": turn.id, onclick: () => mendTurn(turn.id) },
      html("span", { class: "soft" }, turn.number),
      nameTag(playerNamed(players, turn.player)),
      html(
        "span",
        { class: "fan" },
        turn.cards.map((card) => (turn.hidden ? drawBack() : drawSmallCard(card))),
      ),
      turn.pair ? tr("Pair") : tr("No pair"),
    );
  return [
    button({ onclick: () => addMissedTurn(null) }, icon("add"), tr("A turn was not seen just now")),
    fouls.map(foulRow).reverse(),
    html("div", { class: "options" }, turns.map(turnRow).reverse()),
  ];
}

function foulRow(foul) {
  return html("div", { class: "notice is-foul" }, html("p", {}, foul.text), foulButtons(foul));
}
