// Small fingers tap twice, and pairwatch answers so fast that the second tap would land on whatever comes next.
// So for a moment after a tap its control rests, and a shield lies where the finger was. Every page loads this.

const REST_MS = 500;
const CONTROLS = "button, a[href], summary";

/** @param {MouseEvent} click */
function guard(click) {
  const { target } = click;
  if (!(target instanceof Element)) return;
  const isByKey = click.detail === 0;
  const isEnterInAField = document.activeElement instanceof HTMLInputElement;
  if (isByKey && (isEnterInAField || target.closest("[data-every-key-counts]"))) return;
  const control = target.closest(CONTROLS);
  const isOnBackdrop = target instanceof HTMLDialogElement;
  if (target.closest(".tap-shield, [data-resting]")) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else if (control || isOnBackdrop) {
    rest(control, isByKey ? [] : shieldsAt(click));
  }
}

/**
 * One for the page and one for each dialog, since an open dialog lies above everything outside it.
 * @param {MouseEvent} click
 */
function shieldsAt({ clientX, clientY }) {
  return [document.body, ...document.querySelectorAll("dialog")].map((layer) => {
    const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    return layer.appendChild(shield);
  });
}

/**
 * @param {Element | null} control
 * @param {HTMLElement[]} shields
 */
function rest(control, shields) {
  const end = () => {
    control?.removeAttribute("data-resting");
    for (const shield of shields) shield.remove();
  };
  let timer = setTimeout(end, REST_MS);
  control?.setAttribute("data-resting", "");
  for (const shield of shields) {
    // The shield must still be there when this second finger lifts, and must not take the focus from a new form.
    shield.addEventListener("pointerdown", () => {
      clearTimeout(timer);
      timer = setTimeout(end, REST_MS);
    });
    shield.addEventListener("mousedown", (press) => press.preventDefault());
  }
}

addEventListener("click", guard, { capture: true });
