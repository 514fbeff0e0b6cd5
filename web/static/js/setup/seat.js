// One player's row on the set-up screen.

import { button, html, icon, spoken } from "../dom.js";
import { badge } from "../player.js";
import { words } from "../words.js";

const HEAD_STARTS = [0, 1, 2, 3];

/** `seat` says how this player stands among the others. `deeds` are what the row's controls do. */
export function seatRow(player, seat, deeds) {
  const { name, colour, little_one, head_start, computer, team } = player;
  const control = (key, attributes, onclick, ...content) =>
    button({ "data-key": `${key}-${name}`, onclick, ...attributes }, content);
  const toggle = (key, label, isOn, onclick) =>
    control(key, { class: "small", "aria-pressed": String(isOn) }, onclick, isOn && icon("tick"), label);
  const select = (key, label, options, chosen) =>
    html(
      "select",
      {
        "aria-label": label,
        "data-key": `${key}-${name}`,
        onchange: ({ target }) => deeds.change({ [key]: options[target.selectedIndex][0] }),
      },
      options.map(([value, text]) => html("option", { selected: value === chosen }, text)),
    );
  const headStarts = [...new Set([...HEAD_STARTS, head_start])].map((pairs) => [pairs, words.headStart(pairs)]);
  const teams = seat.teams?.map((each) => [each, each]);

  const choices = [
    toggle("starts", seat.isAlone ? words.plays : words.starts, seat.starts, deeds.start),
    computer && select("computer", words.levelOf(name), Object.entries(words.levels), computer),
    seat.isContest &&
      !computer && [
        toggle("little", words.littleOne, little_one, () => deeds.change({ little_one: !little_one, head_start: 0 })),
        (little_one || head_start > 0) && select("head_start", words.headStartOf(name), headStarts, head_start),
      ],
    teams && select("team", words.teamOf(name), teams, team),
  ];
  const mark = [badge({ number: seat.number, colour }), spoken(words.changeColour(name, colour))];
  return html(
    "li",
    { "aria-label": name },
    control("colour", { class: "round" }, deeds.recolour, mark),
    html("bdi", {}, name),
    html("span", { class: "row" }, choices),
    seat.mayMoveUp && control("up", { class: "round", "aria-label": words.moveUp(name) }, deeds.moveUp, icon("up")),
    control("unseat", { class: "round unseat", "aria-label": words.unseat(name) }, deeds.unseat, icon("close")),
  );
}
