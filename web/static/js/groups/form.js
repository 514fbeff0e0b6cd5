// The form that makes or changes a group.

import { guarded } from "../dialogs.js";
import { tr } from "../i18n.js";
import { request } from "../request.js";
import { changeHistory } from "../scorebook/previews.js";
import { namesIn } from "./typed-names.js";

/** @param {HTMLFormElement} form */
export function prepareGroupForm(form) {
  const requestId = crypto.randomUUID();

  async function save() {
    const chosen = new FormData(form);
    const choices = {
      name: chosen.get("title"),
      members: [...chosen.getAll("member"), ...(await namesIn(String(chosen.get("others"))))],
      counts_every_day: chosen.get("counts") === "every-day",
      shows_ratings: chosen.has("shows_ratings"),
    };
    if (form.dataset.group) return change(form.dataset.group, choices);
    const { id } = await request("POST", "/api/groups", { request_id: requestId, ...choices });
    location.replace(`#/groups/${id}`);
  }

  form.addEventListener("submit", guarded(save));
}

/**
 * A new player's earlier games count too, so even a season that has ended may change.
 * @param {string} id
 * @param {object} choices
 */
function change(id, choices) {
  return changeHistory({ action: "change-group", id, ...choices }, { title: tr("Change the group") }, async () => {
    await request("PUT", `/api/groups/${id}`, choices);
    location.replace(`#/groups/${id}`);
  });
}
