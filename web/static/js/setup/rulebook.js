// The sets of rules that the family has saved, each one tap away.

import { askFirst, askFor, field } from "../dialogs.js";
import { button, html, icon, redraw } from "../dom.js";
import { tr } from "../i18n.js";
import { request } from "../request.js";
import { closeSheet } from "../sheet.js";
import { isSame } from "./choices.js";

const urlOf = (name) => `/api/rules?${new URLSearchParams({ name })}`;

export class Rulebook {
  #list;
  #form;
  #saved = [];

  constructor(panel, form) {
    this.#list = panel.querySelector(".rulebook");
    this.#form = form;
    panel.querySelector(".save-rules").addEventListener("click", () => this.#askForName());
  }

  async refresh() {
    this.#saved = (await request("GET", "/api/rules").catch(() => null))?.rules ?? this.#saved;
    this.draw();
  }

  draw() {
    const chips = this.#saved.map((saved) => [saved, this.#isInUse(saved)]);
    redraw(this.#list, chips, () => chips.map((chip) => this.#chip(...chip)));
  }

  #isInUse({ rules }) {
    return Object.entries(this.#form.chosen).every(([name, value]) => isSame(rules[name], value));
  }

  #chip({ name, rules }, isInUse) {
    const use = () => this.#form.change(rules);
    const [title, consequence] = [tr("Delete “{name}”?", { name }), tr("The games played by these rules are kept.")];
    const remove = () => askFirst({ title, consequence, yes: tr("Delete") }, () => this.#send("DELETE", name));
    return html(
      "li",
      {},
      button(
        { "aria-pressed": String(isInUse), "data-key": name, onclick: use },
        isInUse && icon("tick"),
        html("bdi", {}, name),
      ),
      button({ class: "round", "aria-label": tr("Delete the rules {name}", { name }), onclick: remove }, icon("close")),
    );
  }

  #askForName() {
    const fields = [
      field(tr("What are they called?"), { name: "called", maxlength: 40, required: true }),
      this.#saved.length > 0 && html("p", { class: "soft" }, tr("Rules that have this name already are replaced.")),
    ];
    askFor(tr("Save these rules"), fields, tr("Save"), async ({ called }) => {
      await this.#send("PUT", called.value, this.#form.chosen);
      closeSheet();
    });
  }

  async #send(method, name, rules) {
    await request(method, urlOf(name), rules);
    await this.refresh();
  }
}
