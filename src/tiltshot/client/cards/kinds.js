/** The kinds, themes and levels of cards, and the decks that have fixed ids. */

/** @import { DeckLabel } from "../library/types.js" */
/** @import { RoomSettings } from "../protocol.js" */

/** The two kinds of card, named as a deck names its two lists. @typedef {"clues" | "categories"} CardKind */

export const BUILT_IN_DECK = "built-in";
/** The deck that holds the host's further answers to built-in categories. It is used whenever the built-in deck is. */
export const EXTRA_ANSWERS_DECK = "answers";

/** Numbers a deck that shares its name with another. @param {DeckLabel} deck @param {DeckLabel[]} decks */
export function namesakeMark(deck, decks) {
  const namesakes = decks.filter(({ name }) => name.toLowerCase() === deck.name.toLowerCase());
  return namesakes.length > 1 && ` #${namesakes.indexOf(deck) + 1}`;
}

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
