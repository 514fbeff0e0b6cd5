// The last step of every correction: the score as it would be, and a button to make it so.

import { yesOrCancel } from "../dialogs.js";
import { fill, html } from "../dom.js";
import { listed, tr } from "../i18n.js";
import { openSheet } from "../live-sheet.js";
import { nameTag } from "../player.js";
import { request } from "../request.js";
import { inOtherTournaments } from "../scorebook/previews.js";
import { closeSheet } from "../sheet.js";
import { act, news, tableUrl } from "../table.js";
import { explained } from "../toast.js";

export function proposeCorrection(correction, summary) {
  const { id, edition } = news.table.game;
  const fields = { game: id, edition, correction };
  // Play goes on meanwhile, so the figures are worked out again at every turn.
  openSheet(
    tr("Is this right?"),
    ({ game }) => game?.id === id && [game.moment],
    () => [html("p", {}, summary), outcomeOf(fields)],
  );
}

function outcomeOf(fields) {
  const outcome = html("div", { class: "stack" });
  request("POST", `${tableUrl}/preview`, { action: "correct", request_id: crypto.randomUUID(), ...fields }).then(
    (preview) => fill(outcome, newStanding(preview), inOtherTournaments(preview.tournaments), decision(fields)),
    (error) => fill(outcome, html("p", { class: "trouble", role: "alert" }, explained(error))),
  );
  return outcome;
}

function newStanding({ scores, to_play, winners }) {
  const row = (player) => {
    const after = scores[player.name];
    // Translators: it stands beside a new score, and gives the old one.
    const before = html("span", { class: "soft" }, tr("was {score}", player));
    return html("li", {}, nameTag(player), after !== player.score && before, html("b", {}, after));
  };
  return [
    html("ul", { class: "new-scores" }, news.table.game.players.map(row)),
    html("p", {}, whatFollows(winners, to_play)),
  ];
}

function whatFollows(winners, player) {
  if (!winners) return tr("{player} plays next.", { player });
  if (winners.length === 0) return tr("The game is over.");
  return tr("The game is won by {winners}.", { winners: listed(winners) });
}

function decision(fields) {
  const confirm = async ({ currentTarget }) => {
    currentTarget.disabled = true;
    if (await act("correct", fields)) closeSheet();
    else currentTarget.disabled = false;
  };
  return yesOrCancel(tr("Yes, correct it"), confirm);
}
