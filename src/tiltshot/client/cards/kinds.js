/** The kinds, themes and levels of cards, and the decks that have fixed ids. */

/** @import { RoomSettings } from "../protocol.js" */

/** The two kinds of card, named as a deck names its two lists. @typedef {"clues" | "categories"} CardKind */

export const BUILT_IN_DECK = "built-in";
/** The deck that holds the host's further answers to built-in categories. It is used whenever the built-in deck is. */
export const EXTRA_ANSWERS_DECK = "answers";

/** @type {RoomSettings["themes"]} */
export const THEMES = [
  "animals",
  "nature",
  "food",
  "places",
  "science",
  "people",
  "home",
  "sport",
  "arts",
  "words",
  "numbers",
  "history",
  "travel",
  "stories",
  "misc",
];
/** @type {RoomSettings["levels"]} */
export const LEVELS = ["easy", "medium", "hard"];

/** @param {string | null | undefined} theme @returns {RoomSettings["themes"][number]} */
export const themeOf = (theme) => THEMES.find((known) => known === theme) ?? "misc";
