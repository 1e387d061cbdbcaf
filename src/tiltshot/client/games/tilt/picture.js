/** Tilt's picture: a ball on a seesaw. */

import { h } from "../../lib/dom.js";

export const picture = () => [
  h("path", { class: "fill-plum outlined", d: "M80 58l16 34H64z" }),
  h("path", { class: "fill-team team-0 outlined", d: "M4 76h26l-4 16H8z" }),
  h("path", { class: "fill-team team-1 outlined", d: "M130 76h26l-4 16h-18z" }),
  h(
    "g",
    { class: "rocking" },
    h("rect", { class: "fill-gold outlined", x: 18, y: 50, width: 124, height: 11, rx: 5.5 }),
    h("circle", { class: "fill-rose outlined rolling", cx: 80, cy: 36, r: 13 }),
  ),
];
