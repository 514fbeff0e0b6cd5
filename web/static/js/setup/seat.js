// One player's row on the set-up screen.

import { button, html, icon, spoken } from "../dom.js";
import { helpChoices, isHelped, NO_HELP } from "../help.js";
import { tr, trc } from "../i18n.js";
import { COMPUTER_LEVELS, headStartLabel } from "../player.js";
import { emptyBadge } from "./avatars.js";

const HEAD_STARTS = [0, 1, 2, 3];

/** `seat` says how this player stands among the others. `deeds` are what the row's controls do. */
export function seatRow(player, seat, deeds) {
  const { name, little_one, head_start, computer, team } = player;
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
  const headStarts = [...new Set([...HEAD_STARTS, head_start])].map((pairs) => [pairs, headStartLabel(pairs)]);
  const teams = seat.teams?.map((each) => [each, each]);
  const hasHelp = isHelped(player) || head_start > 0;
  const giveHelp = tr("Help for {player}", { player: name });
  const bulb = { class: "small", "aria-pressed": String(hasHelp), "aria-label": giveHelp, title: giveHelp };
  const help = [
    helpChoices(player, deeds.change),
    !seat.isTogether && select("head_start", tr("Head start for {player}", { player: name }), headStarts, head_start),
  ];

  const choices = [
    toggle("starts", seat.isAlone ? trc("this player", "Plays") : trc("this player goes first", "Starts"), seat.starts, deeds.start),
    computer &&
      select("computer", tr("How well {player} plays", { player: name }), Object.entries(COMPUTER_LEVELS), computer),
    seat.isContest &&
      !computer && [
        toggle("little", tr("Little one"), little_one, () => deeds.change({ little_one: !little_one, head_start: 0 })),
        control("help", bulb, () => deeds.change(hasHelp ? NO_HELP : { hints: "direction" }), icon("bulb")),
      ],
    teams && select("team", tr("Team for {player}", { player: name }), teams, team),
  ];
  const moveUp = tr("Move {player} up a seat", { player: name });
  const takeOut = tr("Take {player} out", { player: name });
  const mark = [emptyBadge(player), spoken(tr("Change picture and colour for {player}", { player: name }))];
  return html(
    "li",
    { "aria-label": name },
    control("look", { class: "round" }, deeds.chooseLook, mark),
    html("bdi", {}, name),
    html("span", { class: "row" }, choices),
    seat.mayMoveUp && control("up", { class: "round", "aria-label": moveUp }, deeds.moveUp, icon("up")),
    control("unseat", { class: "round unseat", "aria-label": takeOut }, deeds.unseat, icon("close")),
    seat.isContest && !computer && (little_one || hasHelp) && html("span", { class: "row help-choices" }, help),
  );
}
