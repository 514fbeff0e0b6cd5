// The page "Is it a pair?": a camera or a photo, the cards in it, and what each rule makes of them.

import "../focus.js";
import { wait } from "../camera/darkroom.js";
import { listLenses } from "../camera/lens.js";
import { askWhich } from "../dialogs.js";
import { button, byId, fill, redraw, showText } from "../dom.js";
import { tr } from "../i18n.js";
import { preference } from "../preferences.js";
import { sheetButton } from "../sheet.js";
import { choosePhotos } from "../side-page/files.js";
import { isTableCameraLive } from "../side-page/table-camera.js";
import { unlockSound } from "../sound/announce.js";
import { explained } from "../toast.js";
import { keepAwake } from "../wake-lock.js";
import { cardUnder, rings } from "./marks.js";
import { askWhichCard } from "./naming.js";
import { cardButtons, verdictPanels } from "./panels.js";
import { ruleOn } from "./server.js";
import { CameraTrouble, ownCamera, photo, tableCamera } from "./sources.js";
import { SteadyScene } from "./steady.js";
import { forgetAll, forgetVerdict, tell } from "./voice.js";

/**
 * @import { Finding } from "./server.js"
 * @import { Source } from "./sources.js"
 */

/** Frames are taken no faster than a camera gives new ones. */
const FRAME_EVERY_MS = 150;
const RETRY_MS = 1000;

/** @type {Record<string, string>} */
const RING_LABELS = { rank: tr("Mark pairs by rank"), "rank-colour": tr("Mark pairs by rank and colour") };

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (byId(id));
const video = /** @type {HTMLVideoElement} */ (part("live"));
const deckChoice = /** @type {HTMLSelectElement} */ (part("deck"));

/** @type {Source | null} */
let source = null;

/** @type {Finding | null} What is in the picture. */
let present = null;

/** @type {Finding | null} What the panels show. Cards that were held up are lowered to read them, so they outlast it. */
let shown = null;

/** @type {string | null} */
let failure = null;
let ringedRule = 0;

/** @param {Source | null} next */
function turnTo(next) {
  source?.close?.();
  source = next;
  present = shown = failure = null;
  forgetAll();
  draw();
  if (next) (next.kind === "photo" ? readOnce : keepReading)(next);
}

/** @param {Source} from */
async function readOnce(from) {
  try {
    const finding = await ruleOn(await from.read(deckChoice.value));
    if (source === from) show(finding);
  } catch (error) {
    if (source === from) fail(error);
  }
}

/** @param {Source} from */
async function keepReading(from) {
  const steady = new SteadyScene();
  keepAwake();
  while (source === from) {
    const nextIsDue = wait(FRAME_EVERY_MS);
    try {
      if (!document.hidden) await readFrame(from, steady);
    } catch (error) {
      if (source !== from) return;
      if (error instanceof CameraTrouble) turnTo(null);
      fail(error);
      await wait(RETRY_MS);
    }
    await nextIsDue;
  }
}

/**
 * @param {Source} from
 * @param {SteadyScene} steady
 */
async function readFrame(from, steady) {
  const scene = steady.after(await from.read(deckChoice.value), performance.now());
  const finding = scene && scene !== present?.scene && (await ruleOn(scene));
  if (source !== from) return;
  failure = null;
  if (!finding) return draw();
  present = finding;
  if (scene.cards.length > 1 || !shown?.verdicts.rules.length) shown = finding;
  if (scene.cards.length === 0) forgetVerdict();
  else if (shown === finding) tell(finding);
  draw();
}

/** @param {Finding} finding */
function show(finding) {
  present = shown = finding;
  tell(finding);
  draw();
}

/** @param {unknown} error */
function fail(error) {
  failure = explained(error);
  draw();
}

/**
 * The picture stands still from now on: a name belongs to one card, which a live camera could lose track of.
 * @param {Finding} finding
 * @param {number} index
 */
function askAbout(finding, index) {
  if (source?.kind !== "photo") {
    source?.close?.();
    source = failure = null;
    present = shown = finding;
    draw();
  }
  askWhichCard(finding.scene, index, async (mended) => show(await ruleOn(mended)));
}

/** The rules whose pairs can be ringed. Two cards need no rings to tell which goes with which. */
const ringable = () => present?.verdicts.rules.filter(({ answer }) => !answer) ?? [];

function draw() {
  drawPicture();
  drawFindings();
  for (const kind of ["own-camera", "table-camera"]) part(kind).ariaPressed = String(source?.kind === kind);
  part("own-camera").classList.toggle("gold", !source);
  if (source?.kind !== "own-camera") part("other-lens").hidden = true;
}

function drawPicture() {
  const finding = present;
  const isLive = source?.kind === "own-camera";
  const [width, height] = isLive ? [video.videoWidth, video.videoHeight] : (finding?.scene.size ?? [0, 0]);
  part("glass").hidden = !width;
  part("glass").style.setProperty("--shape", String(width / height));
  part("still").hidden = isLive;
  if (finding && !isLive) part("still").setAttribute("src", finding.scene.picture);
  part("marks").setAttribute("viewBox", `0 0 ${width} ${height}`);
  fill(part("marks"), finding && rings(finding.scene, ringable()[ringedRule]));
}

function drawFindings() {
  const { scene, verdicts } = shown ?? {};
  const trouble = failure ?? present?.scene.trouble;
  const hasRules = Boolean(verdicts?.rules.length);
  part("welcome").hidden = Boolean(source || shown);
  part("findings").hidden = !(source || shown || failure);
  showText(part("trouble"), trouble);
  showText(part("finding"), trouble && !hasRules ? null : (present?.verdicts.text ?? tr("Looking for cards…")));
  showText(part("earlier"), shown === present ? null : tr("These are the last cards that I saw:"));
  showText(part("unsure"), verdicts?.unsure);
  redraw(part("verdicts"), hasRules && verdicts, verdictPanels);
  const labels = ringable().map(({ match }) => RING_LABELS[match]);
  redraw(part("ringed"), [labels, ringedRule], () => labels.map(ringButton));
  const faces = scene?.cards.map(({ face, sure }) => (sure ? face : null));
  redraw(part("cards"), faces, () => faces && cardButtons(faces, (index) => shown && askAbout(shown, index)));
}

/**
 * @param {string} label
 * @param {number} index
 */
function ringButton(label, index) {
  const onclick = () => {
    ringedRule = index;
    draw();
  };
  const pressed = String(index === ringedRule);
  return button({ class: "small", "aria-pressed": pressed, "data-key": index, onclick }, label);
}

async function chooseLens() {
  /** @param {{ id: string, name: string }} lens */
  const choice = ({ id, name }) => sheetButton(name, () => turnTo(ownCamera(video, id)));
  askWhich(tr("Which camera?"), (await listLenses()).map(choice));
}

part("sources").hidden = false; // Until now a tap on them would have done nothing.
part("sources").addEventListener("click", unlockSound);
part("own-camera").addEventListener("click", () =>
  turnTo(source?.kind === "own-camera" ? null : ownCamera(video, preference("lens"))),
);
part("table-camera").addEventListener("click", () => turnTo(source?.kind === "table-camera" ? null : tableCamera()));
part("choose-photo").addEventListener("click", () =>
  choosePhotos((/** @type {File[]} */ [file]) => turnTo(photo(file))),
);
part("marks").addEventListener("click", (tap) => {
  const index = cardUnder(/** @type {SVGSVGElement} */ (tap.currentTarget), tap);
  if (present && index >= 0) askAbout(present, index);
});
part("other-lens").addEventListener("click", chooseLens);
deckChoice.addEventListener("change", () => source?.kind === "photo" && turnTo({ ...source }));
video.addEventListener("resize", draw);
video.addEventListener("playing", async () => {
  part("other-lens").hidden = (await listLenses()).length < 2;
});
isTableCameraLive().then((/** @type {boolean} */ isLive) => {
  part("table-camera").hidden = !isLive;
});
