// The clocks that tick on the page: the time a game has taken, and the time left for a turn or a level of the ladder.

import { byId, showText } from "../dom.js";
import { duration, tr } from "../i18n.js";
import { news, onGame, serverNow } from "../table.js";

const TICK_MS = 250;

/** The ladder gives no spoken warning, but its clock turns red for this long. */
const LADDER_WARNING_S = 10;

const sinceS = ({ running_since }) => (running_since === null ? 0 : Math.max(0, serverNow() - running_since));

function countdown({ timer, ladder, clock, result }) {
  if (result) return null;
  if (timer) return { ...timer, left: timer.left - sinceS(timer) };
  return ladder && { ...ladder, left: ladder.seconds - clock.seconds - sinceS(clock), warning_at: LADDER_WARNING_S };
}

function tick() {
  const game = news?.table.game;
  if (!game) return;
  if (byId("clock")) showText(byId("clock"), duration(game.clock.seconds + sinceS(game.clock)));

  const limit = countdown(game);
  byId("timer").toggleAttribute("hidden", !limit);
  if (!limit) return;
  const leftS = Math.max(0, limit.left);
  byId("timer").style.setProperty("--left", leftS / limit.seconds);
  byId("timer").classList.toggle("is-low", leftS <= limit.warning_at);
  showText(byId("time-left"), duration(Math.ceil(leftS)));
  showText(byId("level"), game.ladder && tr("Level {level} of {levels}", game.ladder));
}

onGame(tick);
setInterval(tick, TICK_MS);
