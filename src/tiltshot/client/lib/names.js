/** Shortening a name without splitting a letter, and without losing what tells it from the others. */

import { splitGraphemes } from "../vendor/graphemes/grapheme.js";
import { classes, h } from "./dom.js";

/** A name of this many letters fits wherever names are shown. */
const ALWAYS_FITS = 8;
/** About this many letters are left of a name in the narrowest place. */
const ALWAYS_SEEN = 4;
const IN_A_SENTENCE = 18;

/** What a reader takes for one letter each: a flag, a family, a letter with its accents. @param {string} text */
const lettersOf = (text) => [...splitGraphemes(text)];

/** @param {string} name */
export const initialOf = (name) => (splitGraphemes(name).next().value ?? "").toLocaleUpperCase();

/** The name's letters, cut wherever it parts from another that starts alike. @param {string} name @param {string[]} others */
function partsOf(name, others) {
  const letters = lettersOf(name);
  const start = letters.slice(0, ALWAYS_SEEN).join("");
  const alike = letters.length > ALWAYS_FITS ? others.filter((other) => other.startsWith(start)) : [];
  const partings = alike.map(lettersOf).map((other) => {
    const parting = letters.findIndex((letter, at) => letter !== other[at]);
    const word = letters.lastIndexOf(" ", parting) + 1;
    return parting - word < 2 ? Math.min(word, parting) : parting;
  });
  const cuts = [0];
  for (const parting of partings.sort((a, b) => a - b)) if (parting - cuts[cuts.length - 1] >= 2) cuts.push(parting);
  return cuts.map((cut, nth) => letters.slice(cut, cuts[nth + 1]));
}

/** A name that shrinks to the room that it has. @param {string} name @param {string[]} others the names around it */
export function nameLabel(name, others) {
  const parts = partsOf(name, others);
  const split = parts.length > 1;
  return h(
    "bdi",
    { class: classes("name", split && "in-parts"), ...(split && { role: "img", "aria-label": name }) },
    split ? parts.map((part) => h("span", {}, part.join(""))) : name,
  );
}

/** A name short enough to stand in a sentence. @param {string} name @param {string[]} others the names around it */
export function shortName(name, others) {
  const parts = partsOf(name, others);
  /** @param {number} each */
  const length = (each) => parts.reduce((sum, part) => sum + Math.min(part.length, each), 0);
  let each = IN_A_SENTENCE;
  while (each > 3 && length(each) > IN_A_SENTENCE) each -= 1;
  return parts.map((part) => (part.length > each ? `${part.slice(0, each - 1).join("")}…` : part.join(""))).join("");
}
