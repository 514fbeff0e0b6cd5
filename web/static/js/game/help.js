// Help while a game is played, and the help that is suggested for its rematch.

import { byId } from "../dom.js";
import { tr } from "../i18n.js";
import { SuggestedHelp } from "../suggested-help.js";
import { actOnGame, may, onGame } from "../table.js";

const [view, panel] = /** @type {HTMLElement[]} */ (["game", "rematch-help"].map(byId));
const forRematch = new SuggestedHelp(panel, tr("Play an even rematch"), (help) => actOnGame("rematch", { help }));

onGame((/** @type {any} */ { game }) => {
  view.dataset.help = game.help ?? "";
  const hasTeams = game.setup.together || Object.keys(game.setup.teams).length > 0;
  const isOffered = game.result && game.capabilities.includes("face-down") && !game.tournament && !hasTeams;
  const players = isOffered && may("play") ? game.players.filter((/** @type {any} */ { left }) => !left) : [];
  forRematch.showFor(players, game.setup.cards, isOffered && [game.id, game.edition]);
});
