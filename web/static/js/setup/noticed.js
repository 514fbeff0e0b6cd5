// The choice between playing cards and tiles follows what the camera notices, until somebody makes it themselves.

import { showText } from "../dom.js";
import { tr } from "../i18n.js";
import { prefer, preference } from "../preferences.js";

/** @typedef {"playing" | "tiles"} CardSet */

/** The notice that was last overruled. Oblong tiles look like playing cards in every game, not just in one. */
const OVERRULED = "overruled-notice";

const AGREEING = { playing: tr("I see playing cards."), tiles: tr("I see picture tiles.") };
const GIVING_WAY = {
  playing: tr("These look like playing cards, but I will treat them as tiles."),
  tiles: tr("These look like tiles, but I will treat them as playing cards."),
};

export class NoticedCards {
  #remark;
  #rules;
  #wasChosen = false;

  /** @type {CardSet | null} */
  #noticed = null;

  /** @type {CardSet | null} The camera notices anew after each change of mind, which must not undo that change. */
  #heeded = null;

  /**
   * @param {HTMLElement} panel
   * @param {import("./rules.js").RulesForm} rules
   */
  constructor(panel, rules) {
    this.#remark = panel.querySelector(".noticed");
    this.#rules = rules;
    panel.addEventListener("change", ({ target }) => {
      this.#wasChosen ||= target instanceof HTMLInputElement && target.name === "card_set";
      this.follow(this.#noticed);
    });
  }

  /** For a new set-up, in which nothing has been chosen yet. */
  reset() {
    this.#wasChosen = false;
    this.#heeded = null;
  }

  /** @param {CardSet | null} noticed */
  follow(noticed) {
    this.#noticed = noticed;
    if (noticed && this.#wasChosen) prefer(OVERRULED, noticed === this.#chosen ? null : noticed);
    else if (noticed && noticed !== this.#heeded && noticed !== preference(OVERRULED)) {
      prefer(OVERRULED, null);
      this.#rules.change({ card_set: noticed });
    }
    this.#heeded = noticed ?? this.#heeded;
    showText(this.#remark, noticed && (noticed === this.#chosen ? AGREEING : GIVING_WAY)[noticed]);
  }

  get #chosen() {
    return /** @type {{card_set?: CardSet}} */ (this.#rules.chosen).card_set;
  }
}
