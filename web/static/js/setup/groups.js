// A button for each group on the set-up screen, which asks who is here. With no groups there is nothing.

import { guarded } from "../dialogs.js";
import { button, byId, html, icon, redraw } from "../dom.js";
import { askWhoIsHere } from "../groups/attendance.js";
import { request } from "../request.js";
import { may, news, onNews } from "../table.js";

/** @typedef {{id: string, name: string}} Group */

const row = /** @type {HTMLElement} */ (byId("setup-groups"));

/** @type {unknown} The scorebook's edition when the groups were last asked for. */
let edition = null;

/** @param {Group} group */
function groupButton(group) {
  const attributes = { class: "long-names", "data-key": group.id, onclick: guarded(() => askWhoIsHere(group)) };
  return button(attributes, icon("group"), html("bdi", {}, group.name));
}

async function refresh() {
  if (news.table.phase !== "setup" || !may("play") || edition === news.scorebook) return;
  edition = news.scorebook;
  try {
    /** @type {{groups: Group[]}} */
    const { groups } = await request("GET", "/api/groups");
    row.hidden = groups.length === 0;
    redraw(row, groups, () => groups.map(groupButton));
  } catch {
    // Names can still be typed, and the scorebook's next change asks again.
  }
}

onNews(refresh);
