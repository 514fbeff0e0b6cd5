// Changing the tournament that is on the page, at once or after showing what that will do.

import { askFirst } from "../dialogs.js";
import { html } from "../dom.js";
import { listed, tr, trn } from "../i18n.js";
import { request } from "../request.js";
import { inOtherTournaments, sentences } from "./previews.js";

const LEADERS_SHOWN = 8;
export const OUT_OF_DATE = 409;

const TITLES = {
  result: () => tr("Correct the result?"),
  forfeit: ({ sides }) =>
    sides.length > 0
      ? trn("Let {players} forfeit?", "Let {players} forfeit?", sides.length, { players: listed(sides) })
      : tr("Take the forfeit back?"),
  arrive: ({ entrant }) => tr("Let {player} join?", { player: entrant.name }),
  withdraw: ({ side }) => tr("Go on without {player}?", { player: side }),
  rename: ({ side }) => tr("Rename {name}", { name: side }),
  finish: () => tr("Finish now?"),
  final: () => tr("Play a final?"),
  "tie-break": () => tr("Let the tie-break decide?"),
  reopen: () => tr("Play on?"),
};

/** The id of the `tournament` on the page, and the `edition` of it that is shown. */
export const onShow = () => document.querySelector("[data-tournament]").dataset;

const send = (route, change) => request("POST", `/api/tournaments/${onShow().tournament}/${route}`, change);

function changeOf(action, fields) {
  return { action, request_id: crypto.randomUUID(), edition: Number(onShow().edition), ...fields };
}

export const makeChange = (action, fields) => send("actions", changeOf(action, fields));

export async function proposeChange(action, fields = {}, title = TITLES[action](fields)) {
  const change = changeOf(action, fields);
  const consequence = preview(await send("preview", change));
  askFirst({ title, consequence, yes: tr("Yes, go ahead") }, async () => {
    try {
      await send("actions", change);
    } catch (error) {
      // Another table's result has come in, so the preview is shown again as it now is.
      if (error.status === OUT_OF_DATE)
        await proposeChange(action, { ...fields, edition: Number(onShow().edition) }, title);
      throw error;
    }
  });
}

/** Two messages, since each can have only one plural. */
const standing = ({ points, games }) =>
  // Translators: it follows the points, as in "3 points from 2 games".
  [trn("{count} point", "{count} points", points), " ", trn("from {count} game", "from {count} games", games)];

function preview({ consequences, standings, tournaments }) {
  const row = (leader) =>
    html("li", { value: leader.place }, html("b", {}, html("bdi", {}, leader.name)), " ", standing(leader));
  const leaders = standings.rows.filter(({ games, points }) => games > 0 || points > 0).slice(0, LEADERS_SHOWN);
  const list = html("ol", { class: "leaders" }, leaders.map(row));
  return [
    sentences(consequences),
    leaders.length > 0 && [html("p", {}, tr("The standings will be:")), list],
    inOtherTournaments(tournaments),
  ];
}
