// The page for teaching a deck. It shows the shelf of taught decks, or the lesson that is under way.

import { cardFace, RANKS, SUITS } from "../card.js";
import { guarded } from "../dialogs.js";
import { byId, fill, showText } from "../dom.js";
import { toastError } from "../toast.js";
import { begin, lesson, onLesson, resume } from "./lesson.js";
import { showPhotos } from "./photos.js";
import { showReview } from "./review.js";
import { showShelf } from "./shelf.js";
import { showSources } from "./sources.js";
import { words } from "./words.js";

onLesson((saved) => {
  const hasTurned = byId("shelf").hidden === !lesson && byId("lesson").hidden === Boolean(lesson);
  byId("shelf").hidden = Boolean(lesson);
  byId("lesson").hidden = !lesson;
  showText(byId("heading"), lesson ? words.teaching(lesson) : words.title);
  showText(byId("saved"), saved && words.saved(saved));
  if (hasTurned) {
    byId("heading").focus();
    showSources();
  }
  if (!lesson) return showShelf().catch(toastError);
  byId("laying-playing").hidden = lesson.kind !== "playing";
  byId("laying-tiles").hidden = lesson.kind !== "tiles";
  showPhotos();
  showReview();
});

for (const start of document.querySelectorAll("[data-teaches]")) {
  start.addEventListener("click", guarded(() => begin({ kind: start.dataset.teaches })));
}

fill(byId("in-order-example"), SUITS.map((suit) => RANKS.map((rank) => cardFace(rank + suit))));
resume().catch(toastError);
