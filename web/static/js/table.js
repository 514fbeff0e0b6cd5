// The page's line to its table: news comes in over an event stream, and taps go out as actions.

import { byId, showText } from "./dom.js";
import { Refusal, request } from "./request.js";
import { followStream } from "./stream.js";
import { toastError } from "./toast.js";

const RETRY_MS = 1000;
const TRIES = 3;

export const tableId = document.querySelector("main").dataset.table;
export const tableUrl = `/api/tables/${tableId}`;

/** This page's name for itself. It outlives a reload, but a duplicated tab gets another. */
export const screenId = sessionStorage.getItem("screen") ?? crypto.randomUUID();
sessionStorage.removeItem("screen");
addEventListener("pagehide", () => sessionStorage.setItem("screen", screenId));

/** The stream's latest event, as docs/api.md describes it. Its `table` is the public view. */
export let news = /** @type {any} */ (null);

const listeners = [];
const failureListeners = [];
let clockSkewS = 0;

export const may = (right) => news.rights.includes(right);

/** Unix time by the server's clock, which a tablet's may not match. */
export const serverNow = () => Date.now() / 1000 + clockSkewS;

/** Call `listener(view)` at every change. */
export function onNews(listener) {
  listeners.push(listener);
}

/** Call `listener(view)` at every change to a game that the dashboard draws. Some have a page of their own. */
export function onGame(listener) {
  onNews((view) => view.game && !view.game.page && listener(view));
}

/** Call `listener()` whenever the stream breaks, and at each failure to take it up again. */
export function onStreamFailure(listener) {
  failureListeners.push(listener);
}

/** A hidden tab stops listening unless `hasDuties()`. */
export function follow({ hasDuties }) {
  // An EventSource never says why it failed, and no retry will mend being unpaired, or a closed table.
  const onFailure = () => {
    for (const listener of failureListeners) listener();
    request("GET", tableUrl).catch(({ status }) => {
      if (status === 401) location.replace("/pair");
      if (status === 404) location.reload();
    });
  };
  followStream(`${tableUrl}/events?screen=${screenId}`, { onEvent: hear, onFailure, hasDuties });
}

function hear(latest) {
  news = latest;
  clockSkewS = news.now - Date.now() / 1000;
  showText(byId("recording"), news.table.recording.text);
  byId("recording").classList.toggle("is-on", news.table.recording.on);
  retell();
}

/** Have every part of the page draw the latest news again, because something on this device has changed. */
export function retell() {
  if (news) for (const listener of listeners) listener(news.table);
}

/** Ask the table to do something, and again under the same id if no answer comes. Throws as `request`. */
export async function send(action, fields = {}) {
  const body = { action, request_id: crypto.randomUUID(), ...fields };
  for (let tried = 1; ; tried++) {
    try {
      return await request("POST", `${tableUrl}/actions`, body);
    } catch (error) {
      if (error instanceof Refusal || tried === TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Send an action, and say whether it was done. If it was not, the user is told why. */
export async function act(action, fields) {
  try {
    await send(action, fields);
    return true;
  } catch (error) {
    toastError(error);
    return false;
  }
}

/** An action that names the game on the screen, so that it cannot land on the next one. */
export function actOnGame(action, fields = {}) {
  return act(action, { game: news.table.game.id, ...fields });
}

/** An action that names the turn on the screen, so that two phones cannot both end it. */
export function actOnTurn(action, fields = {}) {
  return actOnGame(action, { moment: news.table.game.moment, ...fields });
}
