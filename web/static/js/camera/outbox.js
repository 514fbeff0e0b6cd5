// Frames on their way to the server. They go in order, and a hiccup in the Wi-Fi loses none.

/** The table takes a longer silence for a lost camera, and then has no use for what was missed. */
const KEPT_MS = 3000;

/** A hiccup is made up for within this time. If it is not, the line is too slow for every frame. */
const CATCH_UP_MS = 5000;

/** @typedef {{ jpeg: Blob, takenMs: number }} Frame */

export class Outbox {
  /** @type {Frame[]} */
  #waiting = [];
  #isSending = false;
  #send;

  /** @param {(frame: Frame) => Promise<void>} send It never throws. */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Frame} frame */
  post(frame) {
    this.#waiting = [...this.#waiting.filter(({ takenMs }) => frame.takenMs - takenMs < KEPT_MS), frame];
    if (!this.#isSending) this.#sendAll(frame.takenMs);
  }

  /** @param {number} sinceMs */
  async #sendAll(sinceMs) {
    this.#isSending = true;
    for (let frame = this.#next(sinceMs); frame; frame = this.#next(sinceMs)) await this.#send(frame);
    this.#isSending = false;
  }

  /** @param {number} sinceMs When the outbox was last empty. */
  #next(sinceMs) {
    const newest = this.#waiting.at(-1);
    if (newest && newest.takenMs - sinceMs > CATCH_UP_MS) this.#waiting = [newest];
    return this.#waiting.shift();
  }
}
