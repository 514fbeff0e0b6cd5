// Correcting one turn, or adding one that the referee missed.

import { cardFace } from "../card.js";
import { button, html, spoken } from "../dom.js";
import { hasTiles } from "../game/cards.js";
import { openSheet } from "../live-sheet.js";
import { nameTag, seats } from "../player.js";
import { words } from "../words.js";
import { mendCard } from "./card.js";
import { evidencePicture, offerLookBack } from "./evidence.js";
import { proposeCorrection } from "./proposal.js";

export function mendTurn(id) {
  const select = ({ game }) => {
    const turn = game?.turns.find((each) => each.id === id);
    return turn && [turn, seats(game)];
  };
  openSheet(words.whatWentWrong, select, options);
}

function options([turn, players]) {
  const proposal = (correction, summary) => () => proposeCorrection({ ...correction, turn: turn.id }, summary);
  const giveTo = (player) =>
    button(
      { onclick: proposal({ kind: "player", player: player.name }, words.givingTurnTo(player.name)) },
      nameTag(player),
    );
  const others = players.filter(({ name }) => name !== turn.player);
  const flips = turn.cards.filter(({ flip }) => flip !== null);

  return [
    html("p", {}, words.turnSummary(turn)),
    turn.hidden && offerLookBack(),
    !turn.hidden &&
      flips.length > 0 && [
        html("h3", {}, hasTiles() ? words.evidence : words.tapWrongCard),
        html("div", { class: "sightings" }, flips.map(sighting)),
      ],
    others.length > 0 && [html("h3", {}, words.someoneElsePlayed), html("div", { class: "row" }, others.map(giveTo))],
    html("h3", {}, words.somethingElse),
    html(
      "div",
      { class: "options" },
      button(
        { onclick: proposal({ kind: "ruling", pair: !turn.pair }, words.reruling(!turn.pair)) },
        words.itWas(!turn.pair),
      ),
      button({ onclick: proposal({ kind: "no-turn" }, words.removingTurn) }, words.noTurn),
      button({ onclick: () => addMissedTurn(turn.id) }, words.missedBefore),
      button({ onclick: () => addMissedTurn(null) }, words.missedJustNow),
    ),
  ];
}

function sighting(card) {
  const attributes = { class: "card-button", onclick: () => mendCard(card.flip) };
  return button(attributes, evidencePicture(card), spoken(words.mendCard), !hasTiles() && cardFace(card.face));
}

/** `before` is the id of the turn that came next, or null for a turn just played. */
export function addMissedTurn(before) {
  const row = (player) => {
    const outcome = (pair) => {
      const correction = { kind: "missed-turn", player: player.name, pair, before };
      return button(
        { onclick: () => proposeCorrection(correction, words.addingTurn(player.name, pair)) },
        words.outcome(pair),
      );
    };
    return html("li", { "aria-label": player.name }, nameTag(player), outcome(true), outcome(false));
  };
  openSheet(
    words.whoseMissedTurn,
    ({ game }) => game && seats(game),
    (players) => html("ul", { class: "new-scores" }, players.map(row)),
  );
}
