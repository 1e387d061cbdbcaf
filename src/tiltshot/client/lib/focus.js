/** Where the focus may go, where it goes when its control has gone, and whether it is drawn. */

// The ring is for people who use keys. The oldest browsers that play have no `:focus-visible`.
const page = document.documentElement;
addEventListener("pointerdown", () => page.classList.add("pointing"), { capture: true });
addEventListener("keydown", () => page.classList.remove("pointing"), { capture: true });

/** The dialog that holds the focus, if one is open. */
export const topDialog = () => [...document.querySelectorAll(".dialog")].pop();

/** The focused element, and then those around it. @type {HTMLElement[]} */
let path = [];

/** Returns a function that brings the focus back to where it is now, or as near as the page then allows: to the control
 * with the same `data-focus`, or else to the nearest part of the page that was around it. */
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
// Someone who puts the focus away is not overruled. A change to the page is noticed before this timer fires.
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
