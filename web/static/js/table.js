// The page's line to its table: news comes in over an event stream, and taps go out as actions.

import { Refusal, request } from "./request.js";
import { followStream } from "./stream.js";
import { toast } from "./toast.js";
import { words } from "./words.js";

const RETRY_MS = 1000;
const TRIES = 3;

export const tableId = document.querySelector("main").dataset.table;
export const tableUrl = `/api/tables/${tableId}`;

/** This page's name for itself. It outlives a reload, but a duplicated tab gets another. */
export const screenId = sessionStorage.getItem("screen") ?? crypto.randomUUID();
sessionStorage.removeItem("screen");
addEventListener("pagehide", () => sessionStorage.setItem("screen", screenId));

/** The latest event: `table` (the public view), `role`, `rights`, `speaker`, `tables` and `scorebook`. */
export let news = null;

const listeners = [];
let clockSkewS = 0;

export const may = (right) => news.rights.includes(right);

/** Unix time by the server's clock, which a tablet's may not match. */
export const serverNow = () => Date.now() / 1000 + clockSkewS;

/** Call `listener(view)` at every change. */
export function onNews(listener) {
  listeners.push(listener);
}

/** A hidden tab stops listening unless `hasDuties()`. */
export function follow({ hasDuties }) {
  // An EventSource never says why it failed, and no retry will mend being unpaired, or a closed table.
  const onFailure = () =>
    request("GET", tableUrl).catch(({ status }) => {
      if (status === 401) location.replace("/pair");
      if (status === 404) location.reload();
    });
  followStream(`${tableUrl}/events?screen=${screenId}`, { onEvent: hear, onFailure, hasDuties });
}

function hear(latest) {
  news = latest;
  clockSkewS = news.now - Date.now() / 1000;
  for (const listener of listeners) listener(news.table);
}

/** Ask the table to do something, and say whether it did. One that gets no answer is sent again under the same id. */
export async function act(action, fields = {}) {
  const body = { action, request_id: crypto.randomUUID(), ...fields };
  for (let tried = 0; tried < TRIES; tried++) {
    try {
      await request("POST", `${tableUrl}/actions`, body);
      return true;
    } catch (error) {
      if (error instanceof Refusal) {
        toast(error.message);
        return false;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  toast(words.unreachable);
  return false;
}

/** An action that names the game on the screen, so that it cannot land on the next one. */
export function actOnGame(action, fields = {}) {
  return act(action, { game: news.table.game.id, ...fields });
}

/** An action that names the turn on the screen, so that two phones cannot both end it. */
export function actOnTurn(action, fields = {}) {
  return actOnGame(action, { moment: news.table.game.moment, ...fields });
}
