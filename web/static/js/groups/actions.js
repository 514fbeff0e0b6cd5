// What the buttons on a group's pages do.

import { askFirst } from "../dialogs.js";
import { tr } from "../i18n.js";
import { request } from "../request.js";
import { askWhoIsHere, askWhoWasHere } from "./attendance.js";
import { setUpTournamentFor } from "./starting.js";

/** @param {{id: string, name: string}} group */
function remove({ id, name }) {
  const consequence = tr("Its lists and monthly champions are erased. Its games, players and tournaments stay.");
  askFirst({ title: tr("Delete {name}?", { name }), consequence, yes: tr("Delete") }, async () => {
    await request("DELETE", `/api/groups/${id}`);
    location.replace("#/groups");
  });
}

export const groupActions = {
  "tick-who-is-here": askWhoIsHere,
  "tick-another-day": askWhoWasHere,
  "new-group-season": (/** @type {{id: string}} */ { id }) => setUpTournamentFor(id, { format: "season" }),
  "delete-group": remove,
};
