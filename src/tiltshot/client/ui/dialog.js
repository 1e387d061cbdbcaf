/** A modal dialog. The oldest browsers that play have neither the <dialog> element nor `inert`. */

/** @import { Child } from "../lib/dom.js" */
import { classes, h, useLayoutEffect, useRef } from "../lib/dom.js";
import { markFocus, topDialog } from "../lib/focus.js";
import { t } from "../lib/text.js";
import { button } from "./widgets.js";

const CONTROLS = "a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary, [tabindex='0']";

/** Returns the elements in which the focus may be. A room's notices lie over every dialog, so they are included.
 * @param {HTMLElement} dialog */
const focusRegions = (dialog) => [dialog, ...document.querySelectorAll(".notices")];

/** @param {HTMLElement} dialog */
const controlsIn = (dialog) =>
  /** @type {HTMLElement[]} */ (focusRegions(dialog).flatMap((part) => [...part.querySelectorAll(CONTROLS)])).filter(
    (control) => control.offsetWidth && (control.matches("summary") || !control.closest("details:not([open])")),
  );

/** The dialog takes the focus, keeps it inside until it closes, and then puts it back where it was.
 * @param {{title: string, onClose: () => void, wide?: boolean, children?: Child}} props */
export function Dialog({ title, onClose, wide, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const dialog = /** @type {HTMLElement} */ (box.current);
    const restoreFocus = markFocus();
    /** @param {KeyboardEvent} event */
    const pressed = (event) => {
      if (topDialog() !== dialog) return;
      if (event.key === "Escape" && !event.isComposing) return close.current();
      const controls = controlsIn(dialog);
      if (event.shiftKey) controls.reverse();
      const at = controls.indexOf(/** @type {HTMLElement} */ (document.activeElement));
      const next = controls[(at + 1) % controls.length];
      // The browser handles Tab within the dialog. This steps in only to wrap around, or to reach the notices.
      if (
        event.key !== "Tab" ||
        at < 0 ||
        (next !== controls[0] && dialog.contains(controls[at]) && dialog.contains(next))
      )
        return;
      event.preventDefault();
      next.focus();
    };
    /** Brings back a focus that left the dialog by other means, such as a TV's arrow keys. @param {FocusEvent} event */
    const focused = (event) => {
      const inside = focusRegions(dialog).some((part) => part.contains(/** @type {Node} */ (event.target)));
      if (topDialog() === dialog && !inside) controlsIn(dialog)[0].focus();
    };
    const controls = controlsIn(dialog);
    (controls.find((control) => control.hasAttribute("autofocus")) ?? controls[0]).focus();
    addEventListener("keydown", pressed);
    document.addEventListener("focusin", focused);
    return () => {
      removeEventListener("keydown", pressed);
      document.removeEventListener("focusin", focused);
      restoreFocus();
    };
  }, []);
  /** @param {Event} event */
  const pressedOutside = (event) => {
    if (event.target !== event.currentTarget) return;
    event.preventDefault(); // Otherwise the press would take the focus from the control that opened the dialog.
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
