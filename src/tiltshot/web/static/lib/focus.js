/** Where the focus may go, and whether it is drawn. */

// The ring is for people who use keys. The oldest browsers that play have no `:focus-visible`.
const page = document.documentElement;
addEventListener("pointerdown", () => page.classList.add("pointing"), { capture: true });
addEventListener("keydown", () => page.classList.remove("pointing"), { capture: true });

/** The dialog that holds the focus, if one is open. */
export const topDialog = () => [...document.querySelectorAll(".dialog")].pop();
