// The form that makes or changes a group.

import { guarded } from "../dialogs.js";
import { request } from "../request.js";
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
    let id = form.dataset.group;
    if (id) await request("PUT", `/api/groups/${id}`, choices);
    else ({ id } = await request("POST", "/api/groups", { request_id: requestId, ...choices }));
    location.replace(`#/groups/${id}`);
  }

  form.addEventListener("submit", guarded(save));
}
