// The dialog in which teams are drawn, for a game or for a tournament. Each choice draws them afresh.

import { guarded } from "./dialogs.js";
import { button, fill, html, icon } from "./dom.js";
import { tr, trn } from "./i18n.js";
import { request } from "./request.js";
import { closeSheet, showSheet } from "./sheet.js";
import { toastError } from "./toast.js";

/**
 * @typedef {{name: string, little_one: boolean, is_computer?: boolean}} Player
 * @typedef {{name: string, members?: string[]}} Team One with no `members` is a player alone.
 */

export const FEWEST_FOR_TEAMS = 3;

/** @param {Team} team */
export const membersOf = ({ name, members }) => members ?? [name];

/**
 * @param {Player[]} players
 * @param {{fewest: number, most: number, usual: number}} counts How many teams there may be.
 * @param {(teams: Team[], players: Player[]) => void} accept The players come back with the little ones as ticked.
 */
export function askToDrawTeams(players, counts, accept) {
  const list = html("ul", { class: "drawn-teams", "aria-label": tr("The teams"), "aria-live": "polite" });
  const use = html("button", { class: "gold" }, icon("tick"), tr("Use these teams"));
  // Translators: to draw is to pick teams at random.
  const again = button({ onclick: draw }, icon("turn"), tr("Draw again"));
  const fields = [countChoice(counts), waysToDraw(), littleOnes(players), list];
  const form = html("form", { class: "stack", onchange: draw }, fields, html("div", { class: "row" }, use, again));
  let latestDraw = 0;

  async function draw() {
    const mine = ++latestDraw;
    const chosen = new FormData(form);
    const ticked = players.map((player) => ({ ...player, little_one: chosen.getAll("little").includes(player.name) }));
    const wanted = { players: ticked, teams: Number(chosen.get("teams")), balanced: chosen.get("way") === "balanced" };
    use.disabled = true;
    try {
      const { teams } = await request("POST", "/api/teams", wanted);
      if (mine !== latestDraw) return;
      fill(
        list,
        teams.map((/** @type {Team} */ team) => teamCard(team, ticked)),
      );
      form.onsubmit = guarded(() => {
        accept(teams, ticked);
        closeSheet();
      });
      use.disabled = false;
    } catch (error) {
      toastError(error);
    }
  }

  showSheet(tr("Draw the teams"), form);
  draw();
}

/** @param {{fewest: number, most: number, usual: number}} counts */
function countChoice({ fewest, most, usual }) {
  const options = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index).map((count) =>
    html("option", { value: count, selected: count === usual }, trn("{count} team", "{count} teams", count)),
  );
  return html("select", { name: "teams", "aria-label": tr("How many teams?"), hidden: fewest === most }, options);
}

function waysToDraw() {
  const ways = [
    ["lot", tr("At random"), null],
    ["balanced", tr("Evenly matched"), tr("By how well each has played")],
  ].map(([value, label, note]) => {
    const radio = html("input", { type: "radio", name: "way", value, checked: value === "lot" });
    return html("label", { class: "choice" }, radio, html("span", {}, label, note && html("small", {}, note)));
  });
  return html("fieldset", { "aria-label": tr("How to draw them") }, ways);
}

/** @param {Player[]} players */
function littleOnes(players) {
  const ticks = players
    .filter(({ is_computer }) => !is_computer)
    .map(({ name, little_one }) => {
      const box = html("input", { type: "checkbox", name: "little", value: name, checked: little_one });
      return html("label", { class: "choice" }, box, html("bdi", {}, name));
    });
  const note = html("p", { class: "soft" }, tr("Each little one gets a grown-up, if there are enough."));
  const summary = html("summary", {}, tr("Who is a little one?"));
  return html("details", {}, summary, note, html("div", { class: "name-ticks" }, ticks));
}

/**
 * @param {Team} team
 * @param {Player[]} players
 */
function teamCard(team, players) {
  const lines = membersOf(team).map((name) => {
    const isLittle = players.some((player) => player.name === name && player.little_one);
    return [html("b", {}, html("bdi", {}, name)), isLittle && html("small", { class: "soft" }, tr("Little one"))];
  });
  return html("li", {}, lines);
}
