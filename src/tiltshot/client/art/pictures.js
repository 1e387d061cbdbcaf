/** The balls, the logo and each game's picture. */

import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** @typedef {import("../protocol.js").Toss["colour"]} Colour */

/** @type {Colour[]} */
export const COLOURS = ["red", "green", "black"];
export const LETTERS = { red: "A", green: "B", black: "C" };
const SHAPES = { red: "M24 8l15 26H9z", green: "M13 13h22v22H13z", black: "M24 7l17 17-17 17L7 24z" };

/** Every ball carries a shape and a letter, so nothing rests on colour.
 * @param {Colour} colour @param {{x: number, y: number, width: number, height: number}} [place] within another picture */
export const ball = (colour, place) =>
  h(
    "svg",
    {
      class: place ? colour : `ball ${colour}`,
      viewBox: "0 0 48 48",
      role: "img",
      "aria-label": t(`ball.${colour}`),
      ...place,
    },
    h("circle", { class: "ball-skin", cx: 24, cy: 24, r: 22.5 }),
    h("path", { class: "ball-shape", d: SHAPES[colour] }),
    h("text", { class: "ball-letter", x: 24, y: colour === "red" ? 31.5 : 30 }, LETTERS[colour]),
  );

export const logo = () =>
  h(
    "span",
    { class: "logo", role: "img", "aria-label": "tiltshot" },
    h("span", { class: "logo-tilt" }, "tilt"),
    "sh",
    h("span", { class: "logo-ball" }),
    "t",
  );

export const homeLink = () => h("a", { class: "home-link", href: "./" }, logo());

const seesaw = () => [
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

const funnel = () => [
  ...COLOURS.map((colour, index) =>
    h(
      "g",
      { class: "bobbing", style: { "--nth": index } },
      ball(colour, { x: 30 + index * 35, y: index === 1 ? 2 : 10, width: 30, height: 30 }),
    ),
  ),
  h("path", { class: "fill-mint outlined", d: "M38 48h84L92 76v18H68V76z" }),
  h("rect", { class: "fill-gold outlined", x: 32, y: 43, width: 96, height: 10, rx: 5 }),
];

/** @param {"tilt" | "best-shot"} game */
export const gamePicture = (game) =>
  h("svg", { class: "picture", viewBox: "0 0 160 98", "aria-hidden": true }, game === "tilt" ? seesaw() : funnel());
