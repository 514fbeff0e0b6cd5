// Following an event stream, through a dropped Wi-Fi or a restarted server.

import { byId } from "./dom.js";

/** Over two of the server's heartbeats. A dropped Wi-Fi raises no error; it only goes quiet. */
const SILENCE_MS = 25_000;
const RETRY_MS = 1000;

/**
 * Call `onEvent` with the JSON of every event at `url`, and `onFailure` whenever the stream breaks.
 * Browsers allow six connections to a server, so a hidden tab gives its stream up unless `hasDuties()`.
 */
export function followStream(url, { onEvent, onFailure = () => {}, hasDuties = () => false }) {
  let stream = null;
  let retry = null;
  const hangUp = () => {
    stream?.close();
    stream = null;
    clearTimeout(retry);
  };
  const hangUpIfUnseen = () => document.hidden && !hasDuties() && hangUp();
  const redialAfter = (delayMs) => {
    clearTimeout(retry);
    retry = setTimeout(dial, delayMs);
  };
  const dial = () => {
    hangUp();
    stream = new EventSource(url);
    redialAfter(SILENCE_MS);
    stream.onmessage = ({ data }) => {
      redialAfter(SILENCE_MS);
      byId("out-of-touch").hidden = true;
      onEvent(JSON.parse(data));
      hangUpIfUnseen();
    };
    stream.onerror = () => {
      hangUp();
      byId("out-of-touch").hidden = false;
      redialAfter(RETRY_MS);
      onFailure();
    };
  };
  document.addEventListener("visibilitychange", () => (document.hidden ? hangUpIfUnseen() : dial()));
  dial();
}
