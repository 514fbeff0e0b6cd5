// Every word that the scorebook's scripts put on the page. Its pages' own are in templates/scorebook.

import { count, listed } from "../words.js";

const scoreOf = ([side, pairs]) => `${side} ${pairs}`;

function roughly(minutes) {
  const rounded = Math.max(5, Math.round(minutes / 5) * 5);
  const parts = [rounded >= 60 && `${Math.floor(rounded / 60)} h`, rounded % 60 && `${rounded % 60} min`];
  return parts.filter(Boolean).join(" ");
}

export const words = {
  scorebook: "Scorebook",
  back: "Back",
  toTable: (id) => (id ? ` to table ${id}` : " to the table"),
  cannotShow: "That page cannot be shown",
  pageTitle: (heading) => (heading ? `${heading} · pairwatch` : "pairwatch"),
  table: (id) => `Table ${id}`,
  next: "Next",

  // Making a tournament
  entered: (entrants, areTeams) => count(entrants, areTeams ? "team" : "player"),
  duplicates: (names) => `Listed twice, and entered once: ${listed(names)}. If they are two people, add an initial.`,
  ignored: (lines) => `Not taken for a name: ${listed(lines)}.`,
  madeAlready: "It was made before your last change, and is under Tournaments. Tap Begin again to make another.",
  estimate: ({ games, minutes, idle, fits }) =>
    [
      `${count(games, "game")}, about ${roughly(minutes)}`,
      idle > 0 && `${idle} waiting at a time`,
      !fits && "longer than you have",
    ]
      .filter(Boolean)
      .join("; ") + ".",

  // Running one
  whichTable: "At which table?",
  noTableFree: "No table is free. Finish or end a game first.",
  calledTo: (id) => `The game is ready at table ${id}.`,
  whoPlays: "Who is playing?",
  otherNames: "Anyone else",
  newMembers: "Anyone else, who then joins the season",
  wasPlayed: "It was played: type the result",
  enterThisGame: "Enter this game?",
  enteredAlready: (pairs) => `That game is in already, as ${Object.entries(pairs).map(scoreOf).join(", ")}. Correct it?`,
  resultTitle: "How many pairs did each find?",
  saveResult: "Save the result",
  resultNote: "Leave out any head start: pairwatch adds it.",
  whatToChange: "What is to be changed?",
  correctGame: (number, pairs) => `Game ${number}: ${Object.entries(pairs).map(scoreOf).join(", ")}`,
  forfeits: (side) => `${side} forfeits`,
  unforfeit: (side) => `${side} does not forfeit after all`,
  whoHasCome: "Who has come?",
  isBack: (name) => `${name} is back`,
  newcomer: "Name, or a team such as “Owls: Ann, Ben”",
  theNewcomer: "the newcomer",
  whoLeaves: "Who is leaving?",
  previewTitles: {
    result: () => "Correct the result?",
    forfeit: ({ sides }) => (sides.length > 0 ? `Let ${listed(sides)} forfeit?` : "Take the forfeit back?"),
    arrive: ({ entrant }) => `Let ${entrant.name} join?`,
    withdraw: ({ side }) => `Go on without ${side}?`,
    finish: () => "Finish now?",
    final: () => "Play a final?",
    reopen: () => "Play on?",
  },
  standingsThen: "The standings will be:",
  standing: ({ points, games }) => `${count(Math.round(points * 100) / 100, "point")} from ${count(games, "game")}`,
  goAhead: "Yes, go ahead",

  // Mending the history
  newName: "New name",
  renameTitle: (name) => `Rename ${name}`,
  rename: "Rename",
  mergeTitle: (name) => `Who is ${name} really?`,
  nobodyToMerge: "Nobody else has played yet.",
  confirmMerge: (name, other) => ({
    title: `Merge ${name} into ${other}?`,
    consequence: `All of ${name}’s games become ${other}’s. This cannot be undone.`,
    yes: "Merge",
  }),
  confirmDeletePlayer: (name) => ({
    title: `Delete ${name}?`,
    consequence: "Their name and their games alone are erased. The others keep their results. This cannot be undone.",
    yes: "Delete",
  }),
  confirmDeleteGame: {
    title: "Delete this game?",
    consequence: "Its turns and pictures are erased. In a tournament, it is to be played again. This cannot be undone.",
    yes: "Delete",
  },
  confirmDeleteTournament: {
    title: "Delete this tournament?",
    consequence: "Its draw and standings are erased. Its games stay in the history.",
    yes: "Delete",
  },
};
