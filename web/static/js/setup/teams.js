// Drawing teams among those who are seated for a game.

import { askToDrawTeams, membersOf } from "../team-draw.js";

/** @typedef {{name: string, little_one: boolean, computer?: string | null, team?: string}} Seat */

/**
 * @param {Seat[]} seated
 * @param {string[]} teamNames
 * @param {(seated: Seat[]) => void} reseat Team-mates sit apart, so that the turn goes from side to side.
 */
export function drawSeatedTeams(seated, teamNames, reseat) {
  const players = seated.map(({ name, little_one, computer }) => ({
    name,
    little_one,
    is_computer: Boolean(computer),
  }));
  const counts = { fewest: 2, most: Math.min(teamNames.length, Math.ceil(seated.length / 2)), usual: 2 };
  askToDrawTeams(players, counts, (teams, ticked) => {
    const seats = seated.map((seat, index) => {
      const number = teams.findIndex((team) => membersOf(team).includes(seat.name));
      const order = membersOf(teams[number]).indexOf(seat.name) * teams.length + number;
      return { order, seat: { ...seat, little_one: ticked[index].little_one, team: teamNames[number] } };
    });
    reseat(seats.sort((one, other) => one.order - other.order).map(({ seat }) => seat));
  });
}
