// Opening one of this device's cameras.

import { tr } from "../i18n.js";

/** Without these, some browsers give 640 × 480, in which far cards cannot be read. */
const FULL_HD = { width: { ideal: 1920 }, height: { ideal: 1080 }, frameRate: { ideal: 15 } };

const UNSUPPORTED = tr("This browser offers no camera here. Try a recent Chrome, Edge, Firefox or Safari.");
const REFUSED = tr("The browser may not use the camera. Allow it by the icon beside the address, then try again.");
const REFUSED_BY_SYSTEM = tr(
  "This device does not let the browser use the camera. Allow the browser under Privacy and Camera in the device’s own settings, then start the browser again.",
);
const MISSING = tr(
  "No camera was found. Plug one in, or use a phone. If there is one, allow it in the device’s privacy settings.",
);
const BUSY = tr("The camera is busy. Close any other program that uses it, such as a video call, then try again.");

/** Open the camera with this id. Without one, or if it has been unplugged, prefer a rear camera. */
export async function openLens(deviceId) {
  if (deviceId) {
    try {
      return await open({ deviceId: { exact: deviceId } });
    } catch (error) {
      if (!["OverconstrainedError", "NotFoundError"].includes(error.name)) throw error;
    }
  }
  return open({ facingMode: { ideal: "environment" } });
}

async function open(which) {
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: false, video: { ...FULL_HD, ...which } });
  } catch (error) {
    throw Object.assign(error, { isBySystem: await isRefusedBySystem(error) });
  }
}

/** Chrome says so. Firefox says that it finds no camera, though it lists one. */
async function isRefusedBySystem({ name, message }) {
  if (name !== "NotFoundError") return name === "NotAllowedError" && message.includes("by system");
  return (await navigator.mediaDevices.enumerateDevices()).some(({ kind }) => kind === "videoinput");
}

/** The cameras to choose from. Browsers name them only once one has been allowed. */
export async function listLenses() {
  const devices = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
  return devices
    .filter((device) => device.kind === "videoinput" && device.deviceId)
    .map(({ deviceId: id, label }, index) => ({ id, name: label || tr("Camera {number}", { number: index + 1 }) }));
}

/** What went wrong in `openLens`, and the cure. */
export function lensTrouble(error) {
  if (!navigator.mediaDevices) return UNSUPPORTED;
  if (error.isBySystem) return REFUSED_BY_SYSTEM;
  if (wasRefused(error)) return REFUSED;
  return error.name === "NotFoundError" ? MISSING : BUSY;
}

export function wasRefused(error) {
  return ["NotAllowedError", "SecurityError"].includes(error.name);
}
