// The family's own sets: making them, filling them, and putting them right.

import { askFirst, askFor, field, option } from "../dialogs.js";
import { button, byId, html, icon, redraw } from "../dom.js";
import { request } from "../request.js";
import { closeSheet } from "../sheet.js";
import { explained, toastError } from "../toast.js";
import { chooseFiles, sendable } from "./files.js";
import { words } from "./words.js";

const UPLOAD_PATIENCE_MS = 60_000;

/** By set, how its latest upload is going: `{ progress, troubles }`. */
const uploads = {};

let refresh;

export function showOwnSets(sets, refreshSets) {
  refresh = refreshSets;
  redraw(byId("own-sets"), sets.map((set) => ({ ...set, ...uploads[set.id] })), (all) => all.map(panel));
}

function panel(set) {
  const control = (needs, name, label, onclick, disabled) =>
    button({ "data-needs": needs, "data-key": `${set.id} ${name}`, onclick, disabled }, icon(name), label);
  const choosePhotos = () =>
    chooseFiles({ accept: "image/*,.heic,.heif", multiple: true }, (files) => upload(set, files).catch(toastError));
  return html(
    "section",
    { class: "paper stack", "aria-label": set.name },
    html("h2", {}, html("bdi", {}, set.name), " ", html("small", { class: "soft" }, words.photos(set.pictures.length))),
    html("ul", { class: "pictures" }, set.pictures.map(thumbnail)),
    set.progress && html("p", { role: "status" }, set.progress),
    set.troubles?.map((trouble) => html("p", { class: "trouble" }, trouble)),
    html(
      "div",
      { class: "row" },
      control("play", "picture", words.addPhotos, choosePhotos, Boolean(set.progress)),
      control("edit", "pencil", words.rename, () => askName(words.rename, words.name, set.name, urlOf(set))),
      control("edit", "bin", words.delete, () => askFirst(words.deleteSet(set), () => change("DELETE", urlOf(set)))),
    ),
  );
}

function thumbnail({ url, name }) {
  const remove = option(words.removePhoto, () => change("DELETE", url));
  const onclick = () => askName(name, words.spokenName, name, url, [remove]);
  const picture = html("img", { src: url, alt: "", loading: "lazy" });
  return html("li", {}, button({ "data-key": url, onclick }, picture, html("bdi", {}, name)));
}

const urlOf = (set) => `/api/sets/${set.id}`;

const nameField = (label, value) => field(label, { name: "called", value, required: true });

function askName(title, label, name, url, others) {
  const rename = ({ called }) => change("PUT", url, { name: called.value });
  askFor(title, nameField(label, name), words.rename, rename, others);
}

async function change(method, url, body) {
  await request(method, url, body);
  closeSheet();
  await refresh();
}

/** One at a time, so that a photo that is refused is named and the rest still go in. */
async function upload(set, files) {
  const state = (uploads[set.id] = { troubles: [] });
  try {
    for (const [done, file] of files.entries()) {
      state.progress = words.adding(done + 1, files.length);
      await refresh();
      await send(set, file).catch((error) => state.troubles.push(words.notAdded(file.name, explained(error))));
    }
  } finally {
    state.progress = null;
  }
  await refresh();
}

async function send(set, file) {
  const query = new URLSearchParams({ request_id: crypto.randomUUID(), file: file.name });
  await request("POST", `${urlOf(set)}/pictures?${query}`, await sendable(file), { patienceMs: UPLOAD_PATIENCE_MS });
}

byId("new-set").addEventListener("click", () => {
  const id = crypto.randomUUID();
  const make = ({ called }) => change("POST", "/api/sets", { request_id: id, name: called.value });
  askFor(words.newSet, nameField(words.name), words.make, make);
});
