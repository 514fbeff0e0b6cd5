// Correcting one turn, or adding one that the referee missed.

import { cardFace } from "../card.js";
import { button, html } from "../dom.js";
import { hasTiles } from "../game/cards.js";
import { tr } from "../i18n.js";
import { openSheet } from "../live-sheet.js";
import { nameTag, seats } from "../player.js";
import { mendCard, mendLabel } from "./card.js";
import { evidencePicture, offerLookBack } from "./evidence.js";
import { proposeCorrection } from "./proposal.js";

export function mendTurn(id) {
  const select = ({ game }) => {
    const turn = game?.turns.find((each) => each.id === id);
    return turn && [turn, seats(game)];
  };
  openSheet(tr("What went wrong?"), select, options);
}

function options([turn, players]) {
  const proposal = (correction, summary) => () => proposeCorrection({ ...correction, turn: turn.id }, summary);
  const giveTo = (player) => {
    const summary = tr("{player} played that turn.", { player: player.name });
    return button({ onclick: proposal({ kind: "player", player: player.name }, summary) }, nameTag(player));
  };
  const remove = proposal({ kind: "no-turn" }, tr("That turn never happened."));
  const others = players.filter(({ name }) => name !== turn.player).map(giveTo);
  const [called, otherRuling, reruling] = turn.pair
    ? [tr("Turn {number} was called a pair for {player}.", turn), tr("It was no pair"), tr("That turn was no pair.")]
    : [tr("Turn {number} was called no pair for {player}.", turn), tr("It was a pair"), tr("That turn was a pair.")];
  const flips = turn.cards.filter(({ flip }) => flip !== null);

  return [
    html("p", {}, called),
    turn.hidden && offerLookBack(),
    !turn.hidden &&
      flips.length > 0 && [
        html("h3", {}, hasTiles() ? tr("What the camera saw") : tr("Another card? Tap the one that is wrong")),
        html("div", { class: "sightings" }, flips.map(sighting)),
      ],
    others.length > 0 && [html("h3", {}, tr("Someone else played it")), html("div", { class: "row" }, others)],
    html("h3", {}, tr("Something else")),
    html(
      "div",
      { class: "options" },
      button({ onclick: proposal({ kind: "ruling", pair: !turn.pair }, reruling) }, otherRuling),
      button({ onclick: remove }, tr("This turn never happened")),
      button({ onclick: () => addMissedTurn(turn.id) }, tr("A turn was not seen before this one")),
      button({ onclick: () => addMissedTurn(null) }, tr("A turn was not seen just now")),
    ),
  ];
}

function sighting(card) {
  const attributes = { class: "card-button", "aria-label": mendLabel(card), onclick: () => mendCard(card.flip) };
  return button(attributes, evidencePicture(card), !hasTiles() && cardFace(card.face));
}

/** `before` is the id of the turn that came next, or null for a turn just played. */
export function addMissedTurn(before) {
  const row = (player) => {
    const outcome = (pair) => {
      const correction = { kind: "missed-turn", player: player.name, pair, before };
      const summary = pair
        ? tr("{player} had a turn that was not seen, and it was a pair.", correction)
        : tr("{player} had a turn that was not seen, and it was no pair.", correction);
      return button({ onclick: () => proposeCorrection(correction, summary) }, pair ? tr("Pair") : tr("No pair"));
    };
    return html("li", { "aria-label": player.name }, nameTag(player), outcome(true), outcome(false));
  };
  openSheet(
    tr("Who played the turn that was not seen?"),
    ({ game }) => game && seats(game),
    (players) => html("ul", { class: "new-scores" }, players.map(row)),
  );
}
