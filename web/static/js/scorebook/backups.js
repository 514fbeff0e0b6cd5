// The page of backups: seeing what one holds, restoring it, and deleting one that pairwatch has kept.

import { askFirst, guarded, yesOrCancel } from "../dialogs.js";
import { byId, html } from "../dom.js";
import { tr } from "../i18n.js";
import { Refusal, request } from "../request.js";
import { closeSheet, showSheet } from "../sheet.js";
import { chooseFiles } from "../side-page/files.js";
import { explained, toast } from "../toast.js";

/** A backup of many years takes minutes to check on a small computer. */
const SLOWLY = { patienceMs: 1_800_000 };

/** @typedef {(step: "preview" | "restore") => Promise<{ markup: string }>} SendBackup */
/** @typedef {{ id: string, when: string }} KeptBackup */

/**
 * Show `words` in the sheet while `work` is done. Why it failed stays there to be read, unlike a toast.
 * @template T
 * @param {string} title
 * @param {string} words
 * @param {() => Promise<T>} work
 * @returns {Promise<T | null>} null if it failed, or the sheet has been closed or used for something else.
 */
async function waitFor(title, words, work) {
  const notice = html("p", { role: "status" }, words);
  showSheet(title, notice);
  try {
    const answer = await work();
    return notice.isConnected && byId("sheet")?.hasAttribute("open") ? answer : null;
  } catch (error) {
    showSheet(title, html("p", { role: "alert" }, explained(error)));
    return null;
  }
}

/**
 * @param {string} title
 * @param {SendBackup} send
 */
async function offerToRestore(title, send) {
  const preview = await waitFor(title, tr("Looking into the backup…"), () => send("preview"));
  if (!preview) return;
  const restore = async () => {
    await send("restore");
    closeSheet();
    toast(tr("The backup is restored."));
  };
  const contents = html("div", { class: "stack" });
  contents.innerHTML = preview.markup; // The server's template escapes every name.
  const agree = guarded(() => waitFor(title, tr("Restoring the backup…"), restore));
  showSheet(title, contents, yesOrCancel(tr("Yes, restore it"), agree));
}

/** @param {{ mostBytes: number }} limit */
function restoreFile({ mostBytes }) {
  chooseFiles((/** @type {File[]} */ [file]) => {
    const query = new URLSearchParams({ file: file.name });
    offerToRestore(tr("Restore {file}?", { file: file.name }), (step) => {
      // A browser shows no answer that comes while it is still sending.
      if (file.size > mostBytes) throw tooLarge(file.name, mostBytes);
      return request("POST", `/api/backups/file/${step}?${query}`, file, SLOWLY);
    });
  }, {});
}

/**
 * @param {string} file
 * @param {number} mostBytes
 */
function tooLarge(file, mostBytes) {
  const gaps = { file, most: mostBytes / 1e9 };
  return new Refusal(tr("{file} is too large: the limit here is {most} GB, unpacked. Nothing has been changed.", gaps));
}

/** @param {string} id */
const keptUrl = (id) => `/api/backups/kept/${encodeURIComponent(id)}`;

/** @param {KeptBackup} backup */
function restoreKept({ id, when }) {
  const title = tr("Restore the backup of {when}?", { when });
  return offerToRestore(title, (step) => request("POST", `${keptUrl(id)}/${step}`, undefined, SLOWLY));
}

/** @param {KeptBackup} backup */
function deleteKept({ id, when }) {
  const title = tr("Delete the backup of {when}?", { when });
  const consequence = tr("Whatever is only in that backup is erased. This cannot be undone.");
  askFirst({ title, consequence, yes: tr("Delete") }, () => request("DELETE", keptUrl(id)));
}

export const backupActions = { "restore-file": restoreFile, "restore-kept": restoreKept, "delete-kept": deleteKept };
