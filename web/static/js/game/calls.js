// What has just happened: the last call with its reason, and any foul or notice since.

import { button, byId, html, icon, redraw } from "../dom.js";
import { tr } from "../i18n.js";
import { mendCard, mendLabel } from "../mend/card.js";
import { foulButtons } from "../mend/foul.js";
import { mayMendCards, mayMendTurns } from "../mend/rights.js";
import { mendTurn } from "../mend/turn.js";
import { nameTag, playerNamed, seats } from "../player.js";
import { isWarm } from "../sound/tone.js";
import { actOnGame, news, onGame } from "../table.js";
import { drawBack, drawCard, hasPlayingCards } from "./cards.js";

/** These announcements have a part of the page to themselves. */
const SHOWN_ELSEWHERE = ["start", "pair", "miss", "question", "result", "camera", "ask", "help"];

function call([turn, player, mayMend, praise]) {
  const card = (flipped) => {
    const drawing = turn.hidden ? drawBack() : drawCard(flipped);
    if (!mayMend.cards || flipped.flip === null) return drawing;
    const { flip } = flipped;
    const attributes = { class: "card-button", "data-key": `flip-${flip}`, onclick: () => mendCard(flip) };
    return button({ ...attributes, "aria-label": mendLabel(turn.hidden ? {} : flipped) }, drawing);
  };
  const onclick = (event) => mayMend.turn && !event.target.closest(".card-button, .give-back") && mendTurn(turn.id);
  return html(
    "div",
    { class: `paper call ${turn.pair && !turn.guessed ? "is-pair" : "is-miss"}`, "data-turn": turn.number, onclick },
    turn.cards.length > 0 && html("span", { class: "fan" }, turn.cards.map(card)),
    html("div", { class: "ruling" }, nameTag(player), html("h2", {}, turn.text), praise && html("b", { class: "praise" }, praise)),
    mayMend.turn && button({ class: "small mend", "data-key": "mend" }, icon("pencil"), tr("Wrong?")),
    turn.reason && html("p", { class: "soft" }, turn.reason),
    turn.instead_of && outOfOrder(turn, mayMend.turn),
  );
}

/** A turn that another player's arm has played is theirs, unless somebody gives it back. */
function outOfOrder({ id, instead_of, remark }, mayGiveBack) {
  const correction = { kind: "player", turn: id, player: instead_of };
  const onclick = () => actOnGame("correct", { edition: news.table.game.edition, correction });
  const giveBack = button({ class: "small give-back", onclick }, tr("Give it back to {player}", correction));
  return html("div", { class: "out-of-order" }, html("span", {}, remark), mayGiveBack && giveBack);
}

function notice([{ kind, text }, foul]) {
  return html("div", { class: `notice is-${kind}` }, html("p", {}, text), foul && foulButtons(foul));
}

onGame(({ game, phase, announcement }) => {
  const turn = game.turns.at(-1);
  const mayMend = { turn: mayMendTurns(), cards: mayMendCards() && hasPlayingCards() };
  redraw(byId("last-call"), turn && [turn, playerNamed(seats(game), turn.player), mayMend, isWarm() && game.praise, game.id], call);

  const isNotice = announcement && phase !== "paused" && !SHOWN_ELSEWHERE.includes(announcement.kind);
  const waivable = mayMendCards() && announcement?.kind === "foul" && game.fouls.at(-1);
  redraw(byId("notice"), isNotice && [announcement, waivable], notice);
});
