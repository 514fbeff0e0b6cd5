// Each photo of the lesson, as the cards that were found in it, lying as they lay.

import { askFirst } from "../dialogs.js";
import { button, byId, html, redraw, spoken } from "../dom.js";
import { cornerIndex, faceName, SUIT_SIGNS } from "../face-names.js";
import { tr, trc, trn } from "../i18n.js";
import { controlsOf } from "../side-page/controls.js";
import { act, keptIn, lesson } from "./lesson.js";
import { askAbout, picture, whereLies } from "./naming.js";
import { retake } from "./sources.js";

export function showPhotos() {
  redraw(byId("photos"), lesson.photos, (photos) => photos.map(panel));
}

function panel(photo) {
  const control = controlsOf(photo.id);
  const goldIf = (isCalledFor) => (isCalledFor ? { class: "small gold" } : {});
  const columns = Math.max(0, ...photo.cards.map((card) => card.column + 1));
  return html(
    "section",
    { class: "paper stack", "data-kind": lesson.kind, "aria-label": photo.name },
    html(
      "div",
      { class: "page-head" },
      html("h2", {}, html("bdi", {}, photo.name)),
      html(
        "div",
        { class: "row" },
        control("camera", tr("Take it again"), () => retake(photo), goldIf(photo.fault)),
        columns > 0 &&
          control("turn", trc("rotate a photo", "Turn"), () => act("turn-photo", { photo: photo.id }), goldIf(photo.sideways)),
        control("bin", tr("Remove"), () => remove(photo)),
      ),
    ),
    photo.fault && html("p", { class: "trouble", role: "alert" }, photo.fault),
    photo.sideways &&
      html("p", {}, tr("This photo lies on its side. Turn it until the first card is at the top left.")),
    columns > 0 && html("ul", { class: "cutouts", "--columns": columns }, photo.cards.map(cutout)),
  );
}

function remove(photo) {
  const work = () => act("remove-photo", { photo: photo.id });
  if (keptIn(photo).length === 0) return work();
  const consequence = trn(
    "That forgets {count} card, and your corrections to it.",
    "That forgets {count} cards, and your corrections to them.",
    keptIn(photo).length,
  );
  askFirst({ title: tr("Remove {photo}?", { photo: photo.name }), consequence, yes: tr("Remove the photo") }, work);
}

function cutout(card) {
  const state = { guess: tr("a guess"), doubled: trc("a card", "repeated") }[card.state];
  return html(
    "li",
    { "--row": card.row + 1, "--column": card.column + 1 },
    button(
      { class: "cutout", "data-key": card.id, "data-state": card.state, onclick: () => askAbout(card) },
      spoken(`${whereLies(card)}:`),
      picture(card),
      caption(card),
      state && html("small", {}, state),
    ),
  );
}

function caption({ face, state }) {
  if (state === "left-out") return html("small", {}, tr("Left out"));
  if (!face) return html("small", {}, lesson.kind === "tiles" ? tr("No partner") : tr("Which?"));
  if (lesson.kind === "tiles") return html("small", {}, tr("Pair {number}", { number: face.replace("pair-", "") }));
  if (face.length > 2) return html("small", {}, faceName(face));
  const look = { class: "HD".includes(face[1]) && "red", "aria-hidden": "true" };
  return [html("b", look, cornerIndex(face), SUIT_SIGNS[face[1]]), spoken(faceName(face))];
}
