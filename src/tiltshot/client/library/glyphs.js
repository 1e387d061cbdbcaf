/** The symbols that only the deck and history pages use, and buttons and links that carry them. */

import { classes, h } from "../lib/dom.js";

const PATHS = {
  upload: "M12 16V4M7 9l5-5 5 5M4 15v5h16v-5",
  download: "M12 4v12M7 11l5 5 5-5M4 15v5h16v-5",
  paste: "M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h4",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
};

/** @typedef {keyof typeof PATHS} Glyph */

/** @param {Glyph} name */
export const glyph = (name) =>
  h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));

/** @param {string} label @param {Glyph} name @param {() => void} action
 * @param {{look?: string, bare?: boolean, resting?: boolean}} [options] a `resting` button keeps the focus */
export const tool = (label, name, action, { look, bare, resting } = {}) =>
  h(
    "button",
    {
      type: "button",
      class: classes("button", look, bare && "bare"),
      onClick: () => resting || action(),
      "aria-disabled": resting,
      "aria-label": bare ? label : undefined,
      title: bare ? label : undefined,
    },
    glyph(name),
    !bare && h("span", {}, label),
  );
