// Who is playing, in what order, colours and teams, and who starts.

import { guarded } from "../dialogs.js";
import { button, byId, html, icon, redraw, showText } from "../dom.js";
import { NO_HELP } from "../help.js";
import { tr } from "../i18n.js";
import { computerName } from "../player.js";
import { request } from "../request.js";
import { SuggestedHelp } from "../suggested-help.js";
import { act, may, news, onNews } from "../table.js";
import { FEWEST_FOR_TEAMS } from "../team-draw.js";
import { explained } from "../toast.js";
import { chooseLook, emptyBadge, showAvatars } from "./avatars.js";
import { gameOf } from "./games.js";
import { seatRow } from "./seat.js";
import { drawSeatedTeams } from "./teams.js";

const COLOURS = byId("seats").dataset.colours.split(" ");
export const MAX_PLAYERS = Number(byId("seats").dataset.most);
const TEAMS = [tr("Foxes"), tr("Owls"), tr("Bears"), tr("Hares")];

/** "Ann, Ben" is two players, whichever script's comma parts them. */
const BETWEEN_NAMES = /[,;\t\n，；、،]/;

/** A list with ages, quotation marks or columns is for the server to read, as a tournament's is. */
const NEEDS_READING = /[([（"“]|[,;\t|].*\n/;

/** The "1." or "-" in front of a name that was pasted from a list. */
const LIST_MARK = /^(\d+[.)]|[-*•])\s+/;

const nameField = byId("new-name");
const inTeams = byId("in-teams");
const together = byId("together");
let seated = [];
let starter = null;
let traits = [];

const suggestedHelp = new SuggestedHelp(byId("setup-help"), tr("Make it an even game"), (help) => {
  for (const [name, given] of Object.entries(help)) Object.assign(seated.find(isNamed(name)) ?? {}, given);
  draw();
});

/** For a deal of so many cards, or with null for none. Only those who play each for themselves are compared. */
export function suggestHelp(cards) {
  const isDuel = cards && news.table.phase === "setup" && may("play") && isContest() && !hasTeams() && !isTogether();
  suggestedHelp.showFor(isDuel ? seated : [], cards, news.restores);
}

/** All that has been chosen here, as `takeUpSeating` takes it. */
export const seating = () => ({ seated, starter, isInTeams: inTeams.checked, isTogether: together.checked, typed: nameField.value });

export function takeUpSeating(draft) {
  ({ seated, starter, isInTeams: inTeams.checked, isTogether: together.checked, typed: nameField.value } = draft);
}

export function seatPlayers(setup) {
  const { players, starter: first, teams } = setup;
  // After a game that has no help or head starts, they are the remembered ones.
  const hadHelp = gameOf(setup)?.traits.includes("contest");
  const helpOf = (player) => {
    const { hints, third_flip, head_start } = (!hadHelp && news.table.roster.find(isNamed(player.name))) || player;
    return { hints, third_flip, head_start };
  };
  const teamOf = ({ name }) => Object.keys(teams ?? {}).find((team) => teams[team].includes(name));
  seated = players.map((player) => ({ ...player, ...helpOf(player), team: teamOf(player) }));
  starter = first;
  together.checked = Boolean(setup.together);
  inTeams.checked = seated.some(({ team }) => team);
}

/** These, in place of whoever is seated. */
export function seatOnly(names) {
  takeUpSeating({ seated: [], starter: null, isInTeams: false, isTogether: together.checked, typed: "" });
  complain(null);
  for (const name of names) seat(name);
}

/** Offer the choices that a game with these traits has. */
export function seatFor(gameTraits) {
  traits = gameTraits;
  complain(null);
  draw();
  // The field is shown only after this. On a touch screen, its keyboard would hide half the page.
  if (!seated.length && matchMedia("(pointer: fine)").matches) queueMicrotask(() => nameField.focus());
}

/** The players, starter and teams, counting a name that is typed but not yet added. Null if something is amiss. */
export function chosenPlayers() {
  if (!addTyped()) return null;
  const playing = traits.includes("ladder") ? present().filter(({ name }) => name === starterName()) : present();
  const teams = {};
  if (hasTeams()) for (const { name, team } of playing) (teams[team] ??= []).push(name);
  const trouble =
    (!playing.length && tr("Who is playing? Type a name first.")) ||
    (Object.keys(teams).length === 1 && tr("Everyone is in one team. Move somebody to another."));
  complain(trouble || null);
  if (trouble) return null;
  const players = playing.map(({ team, ...player }) => (isContest() ? player : { ...player, ...NO_HELP }));
  return { players, starter: starterName(), teams, ...(isTogether() && { together: true }) };
}

const isContest = () => traits.includes("contest");
const isTogether = () => isContest() && together.checked;
const mayHaveTeams = () => isContest() && !isTogether() && seated.length >= FEWEST_FOR_TEAMS;
const hasTeams = () => mayHaveTeams() && inTeams.checked;

/** The computer keeps its seat for the next contest, but sits out of the other games. */
const present = () => seated.filter(({ computer }) => (isContest() && !isTogether()) || !computer);
export const playerCount = () => present().length;
const starterName = () => (present().some(({ name }) => name === starter) ? starter : present()[0]?.name);
const isNamed = (name) => (player) => player.name.localeCompare(name, undefined, { sensitivity: "accent" }) === 0;

function complain(text) {
  showText(byId("name-trouble"), text);
  if (text) nameField.focus();
}

function addTyped() {
  const names = nameField.value
    .split(BETWEEN_NAMES)
    .map((name) => name.trim().replace(LIST_MARK, "").replace(/\s+/g, " "));
  const refused = names.filter(Boolean).filter((name) => !seat(name));
  nameField.value = refused.join(", ");
  if (!refused.length) complain(null);
  return !refused.length;
}

function seat(name, more = {}) {
  const trouble = seated.some(isNamed(name))
    ? tr("{player} is playing already. Add an initial to tell the two apart.", { player: name })
    : seated.length === MAX_PLAYERS && tr("The table is full: it seats {most}.", { most: MAX_PLAYERS });
  if (trouble) {
    complain(trouble);
    return false;
  }
  const player = { name, little_one: false, head_start: 0, ...news.table.roster.find(isNamed(name)), ...more };
  if (!player.colour || isTaken(player.colour)) player.colour = COLOURS.find((colour) => !isTaken(colour));
  seated.push(player);
  draw();
  return true;
}

function seatComputer() {
  let number = 1;
  while (seated.some(isNamed(computerName(number)))) number++;
  seat(computerName(number), { computer: "medium" });
}

const isTaken = (colour) => seated.some((player) => player.colour === colour);

/** Whoever had that colour gets the old one. */
function recolour(player, _index, colour) {
  for (const other of seated) if (other.colour === colour && other !== player) other.colour = player.colour;
  player.colour = colour;
}

function draw() {
  byId("add-computer").hidden = isTogether();
  byId("teams-choice").hidden = !mayHaveTeams();
  byId("draw-teams").hidden = !hasTeams();
  byId("hints-need-camera").hidden = !(isContest() && present().some(({ hints }) => hints));
  // Team-mates sit apart, so that the turn goes from side to side.
  const [first, second] = new Set([...seated.map(({ team }) => team).filter(Boolean), ...TEAMS]);
  if (hasTeams()) seated.forEach((player, index) => (player.team ??= index % 2 ? second : first));
  const teams = hasTeams() ? [...new Set([...seated.map(({ team }) => team), ...TEAMS])].sort() : null;

  const rows = present().map((player, index) => [
    player,
    {
      starts: player.name === starterName(),
      mayMoveUp: index > 0 && isContest(),
      isContest: isContest(),
      isTogether: isTogether(),
      isAlone: traits.includes("ladder"),
      teams,
    },
  ]);
  redraw(byId("seats"), rows, () => rows.map(([player, place]) => seatRow(player, place, deedsFor(player.name))));
  const others = news.table.roster.map(({ name }) => name).filter((name) => !seated.some(isNamed(name)));
  redraw(byId("roster"), others, () => others.map(rememberedChip));
  showAvatars(present());
  byId("seats").dispatchEvent(new Event("seated"));
}

function deedsFor(name) {
  const deed = (work) => (given) => {
    const index = seated.findIndex((player) => player.name === name);
    work(seated[index], index, given);
    draw();
  };
  return {
    change: deed((player, _index, changes) => Object.assign(player, changes)),
    chooseLook: guarded(() => chooseLook(seated.find(isNamed(name)), COLOURS, deed(recolour))),
    start: deed(() => (starter = name)),
    moveUp: deed((player, index) => seated.splice(index - 1, 2, player, seated[index - 1])),
    unseat: deed((_player, index) => seated.splice(index, 1)),
  };
}

function rememberedChip(name) {
  const add = tr("Add {player}", { player: name });
  const forget = () => act("forget-player", { player: name });
  return html(
    "li",
    {},
    button({ "aria-label": add, onclick: () => seat(name) }, icon("add"), emptyBadge({ name }), html("bdi", {}, name)),
    button({ class: "round", "aria-label": tr("Forget {name}", { name }), onclick: forget }, icon("close")),
  );
}

byId("add-computer").addEventListener("click", seatComputer);
inTeams.addEventListener("change", draw);
together.addEventListener("change", draw);
byId("draw-teams").addEventListener("click", () =>
  drawSeatedTeams(seated, TEAMS, (drawn) => {
    [seated, starter] = [drawn, null];
    draw();
  }),
);

byId("add-player").addEventListener("submit", (event) => {
  event.preventDefault();
  addTyped();
});

// A field of one line would run a pasted column of names together.
nameField.addEventListener("paste", (event) => {
  event.preventDefault();
  const text = event.clipboardData.getData("text").trim().replace(/\r\n?/g, "\n");
  if (NEEDS_READING.test(text)) seatFromList(text);
  else nameField.setRangeText(text.replace(/\s*\n\s*/g, ", "), nameField.selectionStart, nameField.selectionEnd, "end");
});

async function seatFromList(text) {
  try {
    const { entrants } = await request("POST", "/api/tournaments/names", { text });
    complain(null);
    for (const { name } of entrants) seat(name);
  } catch (error) {
    complain(explained(error));
  }
}

onNews(draw);
