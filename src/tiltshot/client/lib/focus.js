/** Looks after the keyboard focus: whether its ring is drawn, and where it goes when the focused control disappears. */

// The focus ring is only for people who use a keyboard. The oldest supported browsers have no `:focus-visible`.
const page = document.documentElement;
addEventListener("pointerdown", () => page.classList.add("pointing"), { capture: true });
addEventListener("keydown", () => page.classList.remove("pointing"), { capture: true });

/** The dialog that holds the focus, if one is open. */
export const topDialog = () => [...document.querySelectorAll(".dialog")].pop();

/** The focused element, followed by its ancestors. @type {HTMLElement[]} */
let path = [];

/** Returns a function that puts the focus back where it is at this moment. If that control has gone, the focus goes to
 * a control with the same `data-focus`, or else to the nearest ancestor that is still on the page. */
export function markFocus() {
  const marked = path;
  return () => {
    const name = marked[0]?.dataset.focus;
    const again = name && document.querySelector(`[data-focus="${name}"]`);
    const places = again && !marked[0].isConnected ? [/** @type {HTMLElement} */ (again)] : marked;
    const place = places.find((element) => element.isConnected && !element.matches(":disabled"));
    if (place && place.tabIndex < 0) place.tabIndex = -1;
    place?.focus({ preventScroll: true });
  };
}

const isLost = () => document.activeElement?.matches("body, :disabled") ?? true;

addEventListener("focusin", (event) => {
  path = /** @type {HTMLElement[]} */ (event.composedPath()).filter((each) => each.matches?.("#root *"));
});
// If the user takes the focus off a control, it is not put back. If the control was removed instead, the observer below
// restores the focus before this timer fires.
addEventListener("focusout", () =>
  setTimeout(() => {
    if (isLost()) path = [];
  }),
);
new MutationObserver(() => isLost() && markFocus()()).observe(page, {
  subtree: true,
  childList: true,
  attributeFilter: ["disabled"],
});
