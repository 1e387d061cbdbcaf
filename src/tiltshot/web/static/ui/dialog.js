/** A modal dialog. The oldest browsers that play have neither the <dialog> element nor `inert`. */

/** @import { Child } from "../lib/dom.js" */
import { classes, h, useLayoutEffect, useRef } from "../lib/dom.js";
import { topDialog } from "../lib/focus.js";
import { t } from "../lib/text.js";
import { button } from "./widgets.js";

const CONTROLS = "a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary";

/** @param {HTMLElement} dialog */
const controlsIn = (dialog) =>
  /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll(CONTROLS)]).filter(
    (control) => control.offsetWidth && (control.matches("summary") || !control.closest("details:not([open])")),
  );

/** It takes the focus, keeps it until it closes, and gives it back.
 * @param {{title: string, onClose: () => void, wide?: boolean, children?: Child}} props */
export function Dialog({ title, onClose, wide, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const dialog = /** @type {HTMLElement} */ (box.current);
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    /** @param {KeyboardEvent} event */
    const pressed = (event) => {
      if (topDialog() !== dialog) return;
      if (event.key === "Escape" && !event.isComposing) return close.current();
      const controls = controlsIn(dialog);
      if (event.shiftKey) controls.reverse();
      if (event.key !== "Tab" || document.activeElement !== controls[controls.length - 1]) return;
      event.preventDefault();
      controls[0].focus();
    };
    /** A TV's arrow keys move the focus too. @param {FocusEvent} event */
    const focused = (event) => {
      if (topDialog() === dialog && !dialog.contains(/** @type {Node} */ (event.target))) controlsIn(dialog)[0].focus();
    };
    const controls = controlsIn(dialog);
    (controls.find((control) => control.hasAttribute("autofocus")) ?? controls[0]).focus();
    addEventListener("keydown", pressed);
    document.addEventListener("focusin", focused);
    return () => {
      removeEventListener("keydown", pressed);
      document.removeEventListener("focusin", focused);
      opener?.focus({ preventScroll: true });
    };
  }, []);
  /** @param {Event} event */
  const pressedOutside = (event) => {
    if (event.target !== event.currentTarget) return;
    event.preventDefault(); // Otherwise the press would take the focus from the opener.
    onClose();
  };
  return h(
    "div",
    { class: "backdrop", onMouseDown: pressedOutside },
    h(
      "div",
      { ref: box, class: classes("dialog", wide && "wide"), role: "dialog", "aria-modal": true, "aria-label": title },
      h(
        "div",
        { class: "dialog-head" },
        h("h2", {}, title),
        button(t("close"), onClose, { icon: "close", bare: true }),
      ),
      h("div", { class: "dialog-body" }, children),
    ),
  );
}
