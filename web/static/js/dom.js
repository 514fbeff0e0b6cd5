// Building the page. Strings only ever become text nodes, so a name that looks like HTML stays a name.

export const byId = (id) => document.getElementById(id);

/** `html("button", { class: "big", onclick: deal }, "Deal")`. Attributes and children that are absent are left out. */
export function html(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#icon-${name}` }));
}

export function button(attributes, ...children) {
  return html("button", { type: "button", ...attributes }, ...children);
}

/** Words for a screen reader alone. Unlike an aria-label they add to what a button shows, so voice control finds it. */
export function spoken(text) {
  return html("span", { class: "for-screen-readers" }, text);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isPresent));
}

const drawnFrom = new WeakMap();

/** Fill `element` with `draw(data)`, unless it shows that data already: focus and animations outlive other news. */
export function redraw(element, data, draw) {
  const key = JSON.stringify(data ?? null);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(element, isPresent(data) && draw(data));
  if (focused) element.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus();
}

/** Show `text` in `element`, or hide the element if there is none. A screen reader hears only real changes. */
export function showText(element, text) {
  element.toggleAttribute("hidden", !text);
  if (element.textContent !== (text ?? "")) element.textContent = text ?? "";
}

function isPresent(value) {
  return value !== undefined && value !== null && value !== false;
}

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (!isPresent(value)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, children);
  return element;
}
