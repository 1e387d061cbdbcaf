/** One press does one thing. These two rules hold for every control on every page:
 *
 * - A click counts only on a control that was there, with the same label, when the finger came down.
 * - Once a press has acted, another in the same place or on the same key is the second half of a double click, and is
 *   ignored, whatever is there by then. */

const CONTROLS = "button, a[href], summary, label:not(.field)";
/** Two presses are a double click if less than this passes between the end of one and the start of the next. */
const DOUBLE_MS = 400;
/** A browser treats a tap that misses a control by a little as a tap on that control. */
const NEAR_PX = 30;

/** @typedef {object} Press
 * @property {string | number} by the key's code, or the pointer's id
 * @property {number} at when it came down or, once it has, when it came up
 * @property {boolean} ignored
 * @property {Map<Element, string | null>} [near] the controls around the pointer as it came down, and their labels
 * @property {DOMRect} [box] where the control that it worked stood */

/** @type {Press | undefined} */
let latest;
/** The last press that acted. @type {Press | undefined} */
let spent;

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {Element} control */
const labelOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

/** @param {MouseEvent} event @param {DOMRect} box */
const isWithin = ({ clientX: x, clientY: y }, { left, right, top, bottom }, margin = 0) =>
  x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;

/** @param {Event} event @param {Press | undefined} press @returns {press is Press} */
const follows = (event, press) => press !== undefined && event.timeStamp - press.at < DOUBLE_MS;

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Records that the latest press has acted. A control that does not wait for a click must call this itself.
 * @param {Event} event */
export function spend(event) {
  spent = latest;
  if (spent?.near) spent.box = controlOf(event)?.getBoundingClientRect();
}

/** @template {keyof WindowEventMap} T @param {T} type @param {(event: WindowEventMap[T]) => unknown} listener */
const first = (type, listener) => addEventListener(type, listener, { capture: true });

first("pointerdown", (event) => {
  const ignored = follows(event, spent) && spent.box !== undefined && isWithin(event, spent.box);
  const around = [...document.querySelectorAll(CONTROLS)].filter((control) =>
    isWithin(event, control.getBoundingClientRect(), NEAR_PX),
  );
  const near = new Map(around.map((control) => [control, labelOf(control)]));
  latest = { by: event.pointerId, at: event.timeStamp, ignored, near };
  if (ignored) ignore(event);
});

first("keydown", (event) => {
  // Arrow keys move through radio buttons and click each one, so quick repeats are meant.
  const steps = /^Arrow/.test(event.code);
  const ignored = !steps && spent?.by === event.code && (event.repeat || follows(event, spent));
  latest = { by: event.code, at: event.timeStamp, ignored };
  if (ignored) ignore(event);
  else if (!spent?.box) spent = undefined; // A different key came in between, so the next press is not a double.
});

/** @param {string | number} by @param {Event} event */
function release(by, event) {
  if (latest?.by === by) latest.at = event.timeStamp;
}
first("pointerup", (event) => release(event.pointerId, event));
first("keyup", (event) => release(event.code, event));

// Pressing a button with a pointer does not focus it. That keeps a phone's keyboard up, and stops Space from pressing
// the button again.
first("mousedown", (event) => {
  if (follows(event, latest) && latest.ignored) ignore(event);
  else if (controlOf(event)?.matches("button")) event.preventDefault();
});

// A click from a script or a screen reader follows no press, so it always counts.
first("click", (event) => {
  const control = controlOf(event);
  if (!control || !event.isTrusted || !follows(event, latest)) return;
  if (latest.ignored || (latest.near && latest.near.get(control) !== labelOf(control))) ignore(event);
  else if (!control.matches(".race")) spend(event);
});
