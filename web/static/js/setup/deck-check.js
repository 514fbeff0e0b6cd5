// Trying the deck before the game, with the cards face up.

import { markInViewfinder } from "../camera/viewfinder.js";
import { byId, showText } from "../dom.js";
import { request } from "../request.js";
import { onNews, tableUrl } from "../table.js";
import { explained } from "../toast.js";
import { chosenRules } from "./form.js";

const panel = byId("deck-check");

async function check() {
  const { match = "rank" } = chosenRules();
  const verdict = await request("GET", `${tableUrl}/deck-check?match=${match}`).catch((error) => ({
    ok: false,
    text: explained(error),
    cards: [],
  }));
  if (!panel.open) return;
  showText(byId("deck-verdict"), verdict.text);
  byId("deck-verdict").classList.toggle("trouble", !verdict.ok);
  markInViewfinder(verdict.cards.map(({ corners, problem }) => ({ corners, look: problem ? "faulty" : "place" })));
}

byId("check-deck").addEventListener("click", check);

panel.addEventListener("toggle", () => {
  showText(byId("deck-verdict"), null);
  markInViewfinder(null);
});

onNews(({ phase }) => (panel.open &&= phase === "setup"));
