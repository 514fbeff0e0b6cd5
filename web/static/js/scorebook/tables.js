// Opening more tables, and sending a tournament's game to one.

import { isFilming } from "../camera/filming.js";
import { askWhich, option } from "../dialogs.js";
import { tr } from "../i18n.js";
import { request } from "../request.js";
import { inviteCameraTo } from "../screens.js";
import { closeSheet } from "../sheet.js";
import { tableId } from "../table.js";
import { toast } from "../toast.js";

/** `game` is a `fixture`, a season's `sides`, or nothing for whichever is most due. A table on taps stays on taps. */
export function playAt({ id, by_taps }, tournament, game = {}) {
  const action = { action: "play", request_id: crypto.randomUUID(), table: id, by_taps, ...game };
  return request("POST", `/api/tournaments/${tournament}/actions`, action);
}

export async function playAtAFreeTable(tournament, game) {
  const { tables } = await request("GET", "/api/tables");
  const free = tables.filter(({ phase }) => phase === "setup" || phase === "finished");
  const play = async (table) => {
    await playAt(table, tournament, game);
    closeSheet();
    if (table.id === tableId) location.hash = "";
    else toast(tr("The game is ready at table {table}.", { table: table.id }));
  };
  const choice = (table) => option(tr("Table {table}", { table: table.id }), () => play(table));
  if (free.length === 0) toast(tr("No table is free. Finish or end a game first."));
  else if (free.length === 1) await play(free[0]);
  else askWhich(tr("At which table?"), free.map(choice));
}

/** A page that is filming must stay with its own table. */
function visit({ id }) {
  if (id === tableId) location.hash = "";
  else open(`/?table=${id}`, isFilming() ? "_blank" : "_self", "noopener");
}

export const tableActions = {
  "open-table": () => request("POST", "/api/tables", { request_id: crypto.randomUUID() }),
  "close-table": ({ id }) => request("DELETE", `/api/tables/${id}`),
  "give-phone": ({ id }) => inviteCameraTo(id),
  "visit-table": visit,
};
