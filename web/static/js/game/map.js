// A map of the table. Nobody's real cards are labelled "B3", so this is where the referee points.
// In a game on the screen, the map is the table.

import { moveByArrowKeys } from "../arrow-keys.js";
import { button, byId, html, redraw, showText, spoken } from "../dom.js";
import { tr, trc, trn } from "../i18n.js";
import { mendCard } from "../mend/card.js";
import { badge, playerNamed, seats } from "../player.js";
import { may, news, onGame } from "../table.js";
import { cardName, drawBack, drawCard, drawSmallCard } from "./cards.js";
import { areCardsSmall, layOut, planOf, turnMap } from "./layout.js";
import { drawByOwnScript } from "./own-script.js";
import { pick } from "./picking.js";

/** A face stays on its card for as long as the card takes to turn, or to leave, and no longer. */
const TURN_MS = 400;

const STATES = { down: tr("face down"), up: tr("face up"), won: trc("a card that a player has taken", "won"), away: tr("taken away") };

const map = byId("map");

function draw({ game, camera, announcement }) {
  const plan = planOf(game, camera);
  byId("map-area").hidden = !plan;
  if (!plan) return;

  const { rows, columns, drawnAt } = layOut(game, plan);
  byId("map-area").style.setProperty("--rows", rows);
  byId("map-area").style.setProperty("--columns", columns);
  map.dataset.script = game.script ?? "";
  if (game.script) return drawByOwnScript(map, game);
  redraw(map, [game.id, plan.places.map(({ name }) => name)], () => plan.places.map(emptyPlace));

  const fouled = announcement?.kind === "foul" ? (game.fouls.at(-1)?.places ?? []) : [];
  const pointedAt = game.questions[0]?.places ?? [...game.waiting.places, ...fouled, ...(game.hint ?? [])];
  const players = seats(game);
  plan.places.forEach((place, index) => {
    const element = map.children[index];
    const [row, column] = drawnAt([place.row, place.column]);
    const isAsked = Boolean(game.waiting.asked) && game.waiting.places.includes(place.name);
    const isHinted = game.help === "place" && game.waiting.places.includes(place.name);
    element.style.gridArea = `${row + 1} / ${column + 1}`;
    element.classList.toggle("pointed-at", pointedAt.includes(place.name));
    element.classList.toggle("is-asked-for", isAsked);
    element.disabled = !may("play") || !(game.on_screen || (place.state === "up" && place.flip !== null));
    const tag = game.setup.numbered ? place.number : (isAsked || isHinted) && place.name;
    show(element, { ...place, row, column }, playerNamed(players, place.owner), tag);
  });
}

function emptyPlace({ name }) {
  const mend = () => mendCard(news.table.game.map.places.find((place) => place.name === name).flip);
  const onclick = () => (news.table.game.on_screen ? pick(name) : mend());
  const part = (look, ...within) => html("span", { class: look, "aria-hidden": "true" }, within);
  return button(
    { class: "place", "data-place": name, onclick },
    spoken(""),
    part("card", part("reverse"), part("front")),
    ["tag", "beneath", "owner"].map((each) => part(each)),
  );
}

/** `tag` is what the card is called while it lies face down, if it is called anything. */
function show(element, place, owner, tag) {
  const { state, face, flip, picture, evidence, beneath, free } = place;
  const front = element.querySelector(".front");
  const isShown = ["up", "won"].includes(state);
  Object.assign(element.dataset, { state, colour: owner?.colour ?? "" });
  element.classList.toggle("is-buried", state === "up" && free === false);
  showText(element.firstChild, described(place, isShown && cardName(place), tag));
  showText(element.querySelector(".tag"), state === "down" && tag ? String(tag) : null);
  showText(element.querySelector(".beneath"), beneath ? `+${beneath}` : null);
  // Drawing is dear, and most face-up cards never need a back.
  if (state === "down") redraw(element.querySelector(".reverse"), true, drawBack);
  redraw(element.querySelector(".owner"), owner, badge);
  if (isShown) {
    const isSmall = areCardsSmall || news.table.game.capabilities.includes("overlapping");
    redraw(front, [face, flip, picture, evidence, isSmall], () => (isSmall ? drawSmallCard(place) : drawCard(place)));
  } else if (front.firstChild) {
    setTimeout(() => ["down", "away"].includes(element.dataset.state) && redraw(front, null), TURN_MS);
  }
}

function described({ row, column, state, owner, beneath, free }, name, tag) {
  const gaps = { tag, row: row + 1, column: column + 1, card: name || tr("card") };
  const facts = [
    tag ? tr("Card {tag}, row {row}, column {column}: {card}", gaps) : tr("Row {row}, column {column}: {card}", gaps),
    owner ? tr("won by {player}", { player: owner }) : STATES[state],
    state === "up" && free === false && trc("a card under another", "covered"),
    beneath > 0 && trn("{count} more under it", "{count} more under it", beneath),
  ];
  return facts.filter(Boolean).join(", ");
}

onGame(draw);
moveByArrowKeys(map);

byId("turn-map").addEventListener("click", turnMap);
