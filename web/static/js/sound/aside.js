// What the voice says between the table's calls.

/**
 * @typedef {object} Call One of the table's announcements, or an aside.
 * @property {string} speech
 * @property {string} [kind] It chooses the chime. An aside with none is not worth one.
 * @property {boolean} [essential]
 * @property {boolean} [isAside]
 * @property {() => boolean} [stands]
 * @property {{speech: string, warm_speech: string}} [after_names] Its words for a voice that has named the cards.
 */

/**
 * It waits its turn, and is dropped or cut short as soon as it no longer `stands`.
 * @param {string} speech
 * @param {() => boolean} stands
 * @param {string} [kind]
 * @returns {Call}
 */
export const aside = (speech, stands, kind) => ({ speech, stands, kind, essential: true, isAside: true });
