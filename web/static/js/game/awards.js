// The sticker that each player has earned, under the result.

import { byId, html, redraw } from "../dom.js";
import { nameTag, playerNamed, seats } from "../player.js";
import { onGame } from "../table.js";

/** More awards than this are shown by their titles alone. The reason is still there for a screen reader. */
const MOST_SHOWN_IN_FULL = 4;

const list = /** @type {HTMLElement} */ (byId("awards"));

/** @typedef {{ player: string, sticker: string, title: string, text: string }} Award */

/** @param {[Award[], object[]]} awardsAndSeats */
function drawAwards([awards, players]) {
  const reasonLook = awards.length > MOST_SHOWN_IN_FULL ? "for-screen-readers" : null;
  return awards.map(({ player, sticker, title, text }, order) => {
    const seat = playerNamed(players, player);
    return html(
      "li",
      { "data-colour": seat.colour, "--order": order },
      html("img", { class: "sticker", src: `/static/art/stickers/${sticker}.svg`, alt: "" }),
      nameTag(seat),
      html("b", {}, title),
      html("small", { class: reasonLook }, text),
    );
  });
}

onGame((/** @type {{ game: any }} */ { game }) => {
  // At a real table the result fills the stage, and there is room beside it. On the screen it is the other way round.
  const follower = byId(game.on_screen ? "champion" : "question");
  if (list.nextElementSibling !== follower) follower?.before(list);
  list.classList.toggle("is-crowded", game.awards.length > MOST_SHOWN_IN_FULL);
  redraw(list, game.awards.length > 0 && [game.awards, seats(game)], drawAwards);
});
