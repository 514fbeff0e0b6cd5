// One of this device's cameras, sending frames. It keeps trying, through a dropped Wi-Fi or a locked phone.

import { prefer, preference } from "../preferences.js";
import { Refusal, request } from "../request.js";
import { keepAwake } from "../wake-lock.js";
import { snapshot, wait } from "./darkroom.js";
import { lensTrouble, openLens, wasRefused } from "./lens.js";
import { Outbox } from "./outbox.js";

/** A card may be face up for only 0.3 s, and must be seen more than once. */
const FRAME_EVERY_MS = 100;
const RETRY_MS = 1000;
const ANOTHER_CAMERA = 409;

export class Camera {
  #video;
  #framesUrl;
  #onChange;
  #trouble = null;

  /** The present spell of filming: `{ deviceId, stream, outbox }`. What an earlier one was waiting for is dropped. */
  #spell = null;

  /** It shows itself in `video`. `onChange(trouble)` is called when it starts, stops, or meets or mends a trouble. */
  constructor(video, framesUrl, onChange) {
    this.#video = video;
    this.#framesUrl = framesUrl;
    this.#onChange = onChange;
  }

  get isOn() {
    return this.#spell !== null;
  }

  get lensInUse() {
    return this.#spell?.stream?.getVideoTracks()[0].getSettings().deviceId;
  }

  /** Film with this lens, or the last one used. No frame is sent until `onceOpen` has finished. */
  async start({ deviceId = preference("lens"), onceOpen = () => {} } = {}) {
    this.#release();
    const mine = (this.#spell = { deviceId, stream: null, outbox: new Outbox((frame) => this.#send(mine, frame)) });
    try {
      await this.#open(mine);
    } catch (error) {
      if (this.#spell === mine) this.stop(lensTrouble(error));
    }
    if (this.#spell !== mine) return;
    prefer("lens", this.lensInUse);
    keepAwake();
    await onceOpen();
    while (this.#spell === mine) await this.#keepSending(mine);
  }

  stop(reason = null) {
    this.#release();
    this.#tell(reason);
  }

  #release() {
    switchOff(this.#spell?.stream);
    this.#spell = this.#video.srcObject = null;
  }

  #tell(trouble) {
    this.#trouble = trouble;
    this.#onChange(trouble);
  }

  async #open(mine) {
    const stream = await openLens(mine.deviceId);
    if (this.#spell !== mine) return switchOff(stream);
    this.#video.srcObject = mine.stream = stream;
    this.#tell(null);
  }

  /** One step: post a frame and wait for the next, or mend whatever stands in the way. */
  async #keepSending(mine) {
    const video = this.#video;
    const [track] = mine.stream.getVideoTracks();
    if (track.readyState === "ended") return this.#reopen(mine);
    if (video.paused) video.play().catch(() => {});
    // A muted track repeats its last picture, which would pass for a table on which nothing moves.
    if (track.muted || video.paused || video.readyState < video.HAVE_CURRENT_DATA) return wait(FRAME_EVERY_MS);

    const nextIsDue = wait(FRAME_EVERY_MS);
    const takenMs = performance.now();
    const jpeg = await snapshot(video).catch(() => null);
    if (jpeg) mine.outbox.post({ jpeg, takenMs });
    await nextIsDue;
  }

  async #send(mine, { jpeg, takenMs }) {
    if (this.#spell !== mine) return;
    try {
      await request("POST", `${this.#framesUrl}&taken=${(takenMs / 1000).toFixed(3)}`, jpeg);
      if (this.#spell === mine && this.#trouble) this.#tell(null);
    } catch (error) {
      if (this.#spell !== mine) return;
      if (error.status === ANOTHER_CAMERA) return this.stop();
      if (error instanceof Refusal) this.#tell(error.message);
      await wait(RETRY_MS);
    }
  }

  async #reopen(mine) {
    try {
      await this.#open(mine);
    } catch (error) {
      if (this.#spell !== mine) return;
      if (wasRefused(error)) return this.stop(lensTrouble(error));
      this.#tell(lensTrouble(error));
      await wait(RETRY_MS);
    }
  }
}

function switchOff(stream) {
  stream?.getTracks().forEach((track) => track.stop());
}
