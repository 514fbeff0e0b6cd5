// The page for teaching a deck. It shows the shelf of taught decks, or the lesson that is under way.

import "../focus.js";
import { cardFace, RANKS, SUITS } from "../card.js";
import { askFirst, guarded } from "../dialogs.js";
import { byId, fill, showText } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { toastError } from "../toast.js";
import { allCards, begin, giveUp, keptCards, lesson, onLesson, resume } from "./lesson.js";
import { showPhotos } from "./photos.js";
import { showReview } from "./review.js";
import { showShelf } from "./shelf.js";
import { offerSources, showProgress } from "./sources.js";

const GIVING_UP = {
  title: tr("Stop teaching?"),
  consequence: tr("These photos will be forgotten, and no deck will change."),
  yes: tr("Stop teaching"),
};

let wasTeaching = false;

onLesson((saved) => {
  const isTeaching = Boolean(lesson);
  byId("shelf").hidden = isTeaching;
  byId("lesson").hidden = byId("give-up").hidden = !isTeaching;
  showText(byId("heading"), heading());
  showText(byId("saved"), saved && savedNotice(saved));
  if (isTeaching && !wasTeaching) offerSources();
  wasTeaching = isTeaching;
  if (isTeaching) showLesson();
  else showShelf().catch(toastError);
});

function heading() {
  if (!lesson) return tr("Teach a deck");
  if (lesson.deck) return tr("Add to {deck}", { deck: lesson.deck.name });
  return lesson.kind === "tiles" ? tr("Teach pairs") : tr("Teach playing cards");
}

function savedNotice({ name, kind, faces }) {
  const saved =
    kind === "tiles"
      ? trn("{name} is saved, with {count} pair.", "{name} is saved, with {count} pairs.", faces, { name })
      : trn("{name} is saved, with {count} card.", "{name} is saved, with {count} cards.", faces, { name });
  return [saved, tr("Choose it when you set up a game.")].join(" ");
}

function showLesson() {
  const isBegun = allCards().length > 0;
  byId("laying-playing").hidden = isBegun || lesson.kind !== "playing";
  byId("laying-tiles").hidden = isBegun || lesson.kind !== "tiles";
  showProgress();
  showPhotos();
  showReview();
}

const askToGiveUp = () => (lesson.photos.length > 0 ? askFirst(GIVING_UP, giveUp) : giveUp());
byId("give-up").addEventListener("click", guarded(askToGiveUp));

document.querySelector(".way-back").addEventListener("click", (event) => {
  if (!lesson || keptCards().length === 0) return;
  const { href } = event.currentTarget;
  event.preventDefault();
  const consequence = trn(
    "No game can use the {count} card yet. It will wait on this page until pairwatch stops.",
    "No game can use the {count} cards yet. They will wait on this page until pairwatch stops.",
    keptCards().length,
  );
  askFirst({ title: tr("Leave without saving?"), consequence, yes: tr("Leave for now") }, () => location.assign(href));
});

for (const start of document.querySelectorAll("[data-teaches]")) {
  start.addEventListener(
    "click",
    guarded(() => begin({ kind: start.dataset.teaches })),
  );
}

fill(
  byId("in-order-example"),
  SUITS.map((suit) => RANKS.map((rank) => cardFace(rank + suit))),
);
resume().catch(toastError);
