// Whether a game needs a camera, and whether it could do without.

export const needsCamera = ({ by_taps, on_screen }) => !by_taps && !on_screen;

/** Whether a keeper's "pair" and "miss" could stand in for the camera. The computer would have nothing to go by. */
export function canBeTapped({ capabilities, on_screen, players }) {
  return capabilities.includes("taps") && !on_screen && !players.some(({ computer }) => computer);
}
