// Changing the tournament that is on the page, at once or after showing what that will do.

import { askFirst } from "../dialogs.js";
import { html } from "../dom.js";
import { request } from "../request.js";
import { words } from "./words.js";

const LEADERS_SHOWN = 8;
export const OUT_OF_DATE = 409;

/** The id of the `tournament` on the page, and the `edition` of it that is shown. */
export const onShow = () => document.querySelector("[data-tournament]").dataset;

const send = (route, change) => request("POST", `/api/tournaments/${onShow().tournament}/${route}`, change);

function changeOf(action, fields) {
  return { action, request_id: crypto.randomUUID(), edition: Number(onShow().edition), ...fields };
}

export const makeChange = (action, fields) => send("actions", changeOf(action, fields));

export async function proposeChange(action, fields = {}, title = words.previewTitles[action](fields)) {
  const change = changeOf(action, fields);
  const consequence = preview(await send("preview", change));
  askFirst({ title, consequence, yes: words.goAhead }, async () => {
    try {
      await send("actions", change);
    } catch (error) {
      // Another table's result has come in, so the preview is shown again as it now is.
      if (error.status === OUT_OF_DATE) await proposeChange(action, { ...fields, edition: Number(onShow().edition) }, title);
      throw error;
    }
  });
}

function preview({ consequences, standings }) {
  const row = (leader) =>
    html("li", { value: leader.place }, html("b", {}, html("bdi", {}, leader.name)), " ", words.standing(leader));
  const leaders = standings.rows.filter(({ games }) => games > 0).slice(0, LEADERS_SHOWN);
  return [
    consequences.map((sentence) => html("p", {}, html("b", {}, sentence))),
    leaders.length > 0 && [html("p", {}, words.standingsThen), html("ol", { class: "leaders" }, leaders.map(row))],
  ];
}
