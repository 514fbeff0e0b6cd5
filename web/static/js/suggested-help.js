// The help that would make the next game even, going by the history. One tap accepts it.

import { button, fill, html, icon } from "./dom.js";
import { helpInWords } from "./help.js";
import { request } from "./request.js";

/** @typedef {import("./help.js").Help} Help */
/** @typedef {Help & {name: string, computer?: string | null}} Player */

export class SuggestedHelp {
  #asked = "";
  #panel;
  #label;
  #accept;

  /**
   * @param {HTMLElement} panel
   * @param {string} label Of the button that accepts.
   * @param {(help: Record<string, Help>) => void} accept By name, for those whose help changes.
   */
  constructor(panel, label, accept) {
    this.#panel = panel;
    this.#label = label;
    this.#accept = accept;
  }

  /**
   * @param {Player[]} players None, where no help should be suggested.
   * @param {number} cards
   * @param {unknown} [edition] When this changes, so may the history have.
   */
  async showFor(players, cards, edition) {
    const seats = players.map(({ name, computer, hints, third_flip, head_start }) => {
      return { name, computer, hints, third_flip, head_start };
    });
    const asked = JSON.stringify([seats, cards, edition]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    // A game can be set up without a suggestion, so a failure is not worth a message.
    const answer =
      seats.length > 1 && (await request("POST", "/api/help", { players: seats, cards }).catch(() => null));
    if (asked === this.#asked) this.#draw(answer ? answer.help : {});
  }

  /** @param {Record<string, Help>} help */
  #draw(help) {
    const lines = Object.entries(help).map(([name, each]) => {
      return html("small", {}, html("bdi", {}, name), html("span", {}, helpInWords(each)));
    });
    const offer = html("span", {}, html("b", {}, this.#label), lines);
    this.#panel.hidden = !lines.length;
    fill(this.#panel, button({ onclick: () => this.#accept(help) }, icon("bulb"), offer));
  }
}
