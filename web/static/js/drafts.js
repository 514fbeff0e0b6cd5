// What has been filled in and not yet sent. It outlasts a reload of this tab, and nothing else.

/**
 * @param {string} name
 * @returns {any} What was kept under that name, or null.
 */
export function draftOf(name) {
  return JSON.parse(sessionStorage.getItem(`draft-${name}`) ?? "null");
}

/**
 * @param {string} name
 * @param {unknown} value Null, once it has been sent.
 */
export function keepDraft(name, value) {
  sessionStorage.setItem(`draft-${name}`, JSON.stringify(value));
}

/**
 * The named fields of a form, as `fillIn` takes them.
 * @param {Iterable<Element>} controls
 */
export function valuesOf(controls) {
  return [...controls].filter(isField).map((field) => (isTicked(field) ? field.checked : field.value));
}

/**
 * @param {Iterable<Element>} controls
 * @param {(string | boolean)[]} values
 */
export function fillIn(controls, values) {
  const fields = [...controls].filter(isField);
  if (fields.length !== values.length) return;
  for (const [index, field] of fields.entries()) {
    if (isTicked(field)) field.checked = values[index] === true;
    else field.value = String(values[index]);
  }
}

/**
 * @param {Element} control
 * @returns {control is HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement}
 */
function isField(control) {
  return control.matches(":is(input, select, textarea)[name]");
}

/**
 * @param {Element} field
 * @returns {field is HTMLInputElement & { type: "checkbox" | "radio" }}
 */
function isTicked(field) {
  return field.matches("[type=checkbox], [type=radio]");
}
