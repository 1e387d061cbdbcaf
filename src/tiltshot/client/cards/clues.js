/** The parts of a clue card, which look the same in play, in the deck editor and in print. */

import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** @typedef {"red" | "green" | "black"} Colour */

/** @type {Colour[]} */
export const COLOURS = ["red", "green", "black"];
export const LETTERS = { red: "A", green: "B", black: "C" };
const SHAPES = { red: "M24 8l15 26H9z", green: "M13 13h22v22H13z", black: "M24 7l17 17-17 17L7 24z" };

/** Every ball has a shape and a letter, so that nobody has to tell the colours apart.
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

/** The class that sets long text in smaller type. @param {string} clue */
export const lengthClass = (clue) =>
  clue.length > 330 ? "longest" : clue.length > 170 ? "longer" : clue.length > 105 ? "long" : "";

/** A choice's ball and words. @param {string} text @param {number} index */
export const choiceFace = (text, index) => [
  ball(COLOURS[index]),
  h(
    "bdi",
    { class: text.length > 70 ? "longest" : text.length > 30 ? "longer" : /\S{11}|.{19}/.test(text) ? "long" : "" },
    text,
  ),
];
