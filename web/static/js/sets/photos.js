// The family's own sets: making them, filling them, and putting them right.

import { askFor, option } from "../dialogs.js";
import { button, byId, html, redraw } from "../dom.js";
import { tr, trc, trn } from "../i18n.js";
import { request } from "../request.js";
import { askToRename, change, controlsOf, nameField, renameAndDelete } from "../side-page/controls.js";
import { choosePhotos, sendable } from "../side-page/files.js";
import { explained, toastError } from "../toast.js";
import { showTilesOf } from "./printing.js";
import { onSets, refresh } from "./sets.js";

const UPLOAD_PATIENCE_MS = 60_000;

/** By set, how its latest upload is going: `{ progress, troubles }`. */
const uploads = {};

const urlOf = (set) => `/api/sets/${set.id}`;
const notAdded = (file, why) => (why.includes(file) ? why : `${file}: ${why}`);

function warning({ name, pictures }) {
  const consequence = trn(
    "Its {count} photo will be gone from pairwatch. Your originals are not touched.",
    "Its {count} photos will be gone from pairwatch. Your originals are not touched.",
    pictures.length,
  );
  return { title: tr("Delete {name}?", { name }), consequence, yes: tr("Delete the set") };
}

function panel(set) {
  const control = controlsOf(set.id);
  const addPhotos = () => choosePhotos((files) => upload(set, files).catch(toastError), { multiple: true });
  const adding = { class: "small gold", "data-needs": "play", disabled: Boolean(set.progress) };
  const size = trn("{count} photo", "{count} photos", set.pictures.length);
  const kept = { url: urlOf(set), name: set.name, question: tr("What is the set called?"), refresh };
  return html(
    "section",
    { class: "paper stack", "aria-label": set.name },
    html("h2", {}, html("bdi", {}, set.name), " ", html("small", { class: "soft" }, size)),
    html("ul", { class: "pictures" }, set.pictures.map(thumbnail)),
    set.progress && html("p", { role: "status" }, set.progress),
    set.troubles?.map((trouble) => html("p", { class: "trouble" }, trouble)),
    html(
      "div",
      { class: "row" },
      control("picture", tr("Add photos"), addPhotos, adding),
      set.pictures.length > 1 && control("print", trc("button", "Print"), () => showTilesOf(set)),
      renameAndDelete(kept, warning(set)),
    ),
  );
}

function thumbnail({ url, name }) {
  const remove = option(tr("Remove this photo"), () => change(request("DELETE", url), refresh));
  const onclick = () =>
    askToRename({ url, name, question: tr("What is it called? The referee says this name."), refresh }, [remove]);
  const picture = html("img", { src: url, alt: "", loading: "lazy" });
  return html("li", {}, button({ "data-key": url, onclick }, picture, html("bdi", {}, name)));
}

/** One at a time, so that a photo that is refused is named and the rest still go in. */
async function upload(set, files) {
  const state = (uploads[set.id] = { troubles: [] });
  try {
    for (const [done, file] of files.entries()) {
      state.progress = tr("Adding photo {number} of {total}…", { number: done + 1, total: files.length });
      await refresh();
      await send(set, file).catch((error) => state.troubles.push(notAdded(file.name, explained(error))));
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

const makeSet = (name, id) => request("POST", "/api/sets", { request_id: id, name });

// Most families have one set, so the first is not asked its name.
byId("first-photos").addEventListener("click", () => {
  const begin = async (files) => upload(await makeSet(tr("Our photos"), crypto.randomUUID()), files);
  choosePhotos((files) => begin(files).catch(toastError), { multiple: true });
});

byId("new-set").addEventListener("click", () => {
  const id = crypto.randomUUID();
  askFor(tr("A new set"), nameField(tr("What is the set called?")), tr("Make it"), ({ called }) =>
    change(makeSet(called.value, id), refresh),
  );
});

onSets((sets) => {
  const own = sets.filter((set) => set.own).map((set) => ({ ...set, ...uploads[set.id] }));
  byId("no-photos").hidden = own.length > 0;
  byId("new-set").hidden = own.length === 0;
  redraw(byId("own-sets"), own, () => own.map(panel));
});
