// What follows a tournament's game: the next one, or the news of who has won it all.

import { byId, showText } from "../dom.js";
import { listed, tr } from "../i18n.js";
import { request } from "../request.js";
import { playAt } from "../scorebook/tables.js";
import { news, onGame, retell, tableId } from "../table.js";

/** The `cup` as the server told of it after this `game`, at this `edition` of the scorebook. */
let known = {};

async function askAbout(id) {
  const mine = (known = { ...known, edition: news.scorebook });
  mine.cup = await request("GET", `/api/tournaments/${id}`).catch(() => null);
  retell();
}

onGame(({ game }) => {
  const id = game.result && game.tournament;
  if (!id || known.game !== game.id) known = { game: game.id };
  if (id && known.edition !== news.scorebook) askAbout(id);

  const isOver = Boolean(known.cup?.over);
  byId("next-game").hidden = byId("standings").hidden = !id || isOver;
  byId("final-standings").hidden = !isOver;
  byId("standings").href = byId("final-standings").href = `#/tournaments/${id}`;
  showText(byId("champion"), isOver ? howItEnded(known.cup) : null);
});

function howItEnded(cup) {
  if (!cup.final_offered) return tr("“{name}” is over. {verdict}", cup);
  const level = tr("{players} are level on points.", { players: listed(cup.finalists) });
  return [level, tr("Play a final for first place, or let the tie-break decide.")].join(" ");
}

/** If no game can begin here just now, the tournament's page says why. */
function playNext() {
  const { by_taps, tournament } = news.table.game;
  playAt({ id: tableId, by_taps }, tournament).catch(() => news.table.game?.result && byId("standings").click());
}

byId("next-game").addEventListener("click", playNext);
