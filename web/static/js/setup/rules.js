// The choices in templates/house-rules.html, for one game or for a tournament.

import { RANKS } from "../card.js";
import { html, redraw, showText } from "../dom.js";
import { request } from "../request.js";
import { words } from "../words.js";
import { cardSetChoice, cardSetsFor } from "./card-sets.js";
import { showDeal } from "./deal.js";
import { showPartsFor } from "./games.js";
import { Rulebook } from "./rulebook.js";

/** Those under "House rules", as they are until somebody changes them. */
const USUAL_HOUSE_RULES = {
  turn_seconds: null,
  columns: null,
  numbered: false,
  jokers: false,
  two_decks: false,
  ranks: RANKS.join(""),
  fouls: {},
};
const USUAL = {
  cards: 16,
  level: 1,
  card_set: "playing",
  deck: null,
  match: "rank",
  one_flip: false,
  ...USUAL_HOUSE_RULES,
};

const TURN_SECONDS = [5, 10, 15, 20, 30, 45, 60, 120];
const MOST_CARDS = 104;
const MOST_COLUMNS = 13;
const LADDER_LEVELS = 18;

/** The deck of corrections, which is in use whenever no other is chosen. */
const LEARNT_IN_PLAY = "play";

const counting = (first, last, step = 1) =>
  Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step);
const deckSize = ({ ranks, jokers, two_decks }) => ranks.length * (two_decks ? 8 : 4) + (jokers ? 2 : 0);

export class RulesForm {
  #panel;
  #onChange;
  #rulebook;
  #traits = [];
  #rules = USUAL;
  #sets = null;
  #decks = null;

  constructor(panel, onChange = () => {}) {
    this.#panel = panel;
    this.#onChange = onChange;
    this.#rulebook = new Rulebook(panel, this);
    panel.addEventListener("change", ({ target }) => this.change(this.#read(target.closest("[name]"))));
    panel.querySelector(".usual-rules").addEventListener("click", () => this.change(USUAL_HOUSE_RULES));
  }

  /** Offer the choices that a game with these traits has, beginning from `rules`. */
  open(traits, rules) {
    this.#traits = traits;
    this.#rules = USUAL;
    this.#sets = this.#decks = null;
    this.change(rules);
    this.#rulebook.refresh();
    this.#fetchCards();
  }

  /** The fields of a `start` that this game takes. */
  get chosen() {
    const applies = ([name]) => [...this.#controls(name)].some((control) => !control.closest("[data-when][hidden]"));
    return { on_screen: this.#isOnScreen, ...Object.fromEntries(Object.entries(this.#rules).filter(applies)) };
  }

  change(changes) {
    const known = Object.entries(changes).filter(([name]) => name in USUAL);
    this.#rules = this.#settled({ ...this.#rules, ...Object.fromEntries(known) }, changes);
    this.#draw();
    this.#onChange(this.chosen);
  }

  get #isOnScreen() {
    return this.#traits.includes("screen");
  }

  #controls(name) {
    return this.#panel.querySelectorAll(`[name="${name}"]`);
  }

  /** If the server is out of reach the page says so already, and playing cards can still be chosen. */
  async #fetchCards() {
    const traits = this.#traits;
    const { sets = [], decks = [] } = await request("GET", this.#isOnScreen ? "/api/sets" : "/api/decks").catch(
      () => ({}),
    );
    if (traits !== this.#traits) return;
    this.#sets = sets;
    this.#decks = decks.filter(({ id }) => id !== LEARNT_IN_PLAY);
    this.change({});
  }

  /** The rules, with whatever `changes` has made impossible put right. */
  #settled(rules, changes) {
    const isOffered = cardSetsFor(this.#isOnScreen, this.#sets ?? []).some(({ id }) => id === rules.card_set);
    if (this.#sets && !isOffered) rules.card_set = USUAL.card_set;
    if (this.#decks && !this.#decksFor(rules).some(({ id }) => id === rules.deck)) rules.deck = null;
    if (rules.card_set === "playing") {
      if ("cards" in changes) rules.two_decks ||= rules.cards > deckSize({ ...rules, ranks: USUAL.ranks });
      else if (rules.ranks) rules.cards = Math.min(rules.cards, deckSize(rules));
    }
    if (rules.match === "picture" && !rules.two_decks) rules.match = USUAL.match;
    if (rules.columns > rules.cards) rules.columns = null;
    return rules;
  }

  #decksFor({ card_set }) {
    return this.#decks?.filter(({ kind }) => kind === card_set) ?? [];
  }

  #read(control) {
    const { name, type, value, checked } = control;
    if (name === "ranks") return { ranks: [...control.querySelectorAll(":checked")].map((box) => box.value).join("") };
    if (name === "fouls") {
      const changed = [...control.elements].filter((select) => select.selectedIndex > 0);
      return { fouls: Object.fromEntries(changed.map((select) => [select.dataset.foul, select.value])) };
    }
    if (type === "checkbox") return { [name]: checked };
    return {
      [name]: ["cards", "level", "columns", "turn_seconds"].includes(name) ? Number(value) || null : value || null,
    };
  }

  #draw() {
    const rules = this.#rules;
    const decks = this.#decksFor(rules);
    const more = [rules.card_set, rules.two_decks && "two-decks", decks.length > 0 && "taught"];
    showPartsFor([...this.#traits, ...more], this.#panel.querySelectorAll("[data-when]"));

    const offer = (name, values, label) => {
      const [select] = this.#controls(name);
      const options = [...new Set([...values, rules[name]])].map((value) => [value ?? "", label(value)]);
      redraw(select, options, () => options.map(([value, text]) => html("option", { value }, text)));
      select.value = rules[name] ?? "";
    };
    offer("cards", counting(4, MOST_CARDS, 2), (cards) => words.cardCount(cards, this.#isOnScreen));
    offer("columns", [null, ...counting(2, Math.min(MOST_COLUMNS, rules.cards))], (each) =>
      words.grid(each, rules.cards),
    );
    offer("level", counting(1, LADDER_LEVELS), (level) => words.level({ level, levels: LADDER_LEVELS }));
    offer("turn_seconds", [null, ...TURN_SECONDS], words.turnTimer);
    offer(
      "deck",
      [null, ...decks.map(({ id }) => id)],
      (id) => decks.find((deck) => deck.id === id)?.name ?? words.anyDeck,
    );
    redraw(this.#controls("card_set")[0], cardSetsFor(this.#isOnScreen, this.#sets ?? []), (sets) =>
      sets.map(cardSetChoice),
    );

    for (const input of this.#panel.querySelectorAll("input")) {
      const chosen = rules[input.name];
      input.checked = input.name ? chosen === true || chosen === input.value : rules.ranks.includes(input.value);
    }
    for (const select of this.#controls("fouls")[0].elements)
      select.value = rules.fouls[select.dataset.foul] ?? "announce";

    const { chosen } = this;
    const isChanged = ([name, usual]) => name in chosen && JSON.stringify(chosen[name]) !== JSON.stringify(usual);
    const changes = Object.entries(USUAL_HOUSE_RULES).filter(isChanged).length;
    showText(this.#panel.querySelector(".changes"), changes > 0 ? words.rulesChanged(changes) : null);
    this.#rulebook.draw();
    showDeal(this.#panel.querySelector(".deal"), this.#traits.includes("contest") && chosen);
  }
}
