/** A list of cards that can be searched, and a preview of one card as it looks in play. */

/** @import { Child } from "../lib/dom.js" */
/** @import { Card, Category, Clue, Deck } from "./types.js" */
import { icon } from "../art/icons.js";
import { COLOURS, choiceFace, lengthClass } from "../cards/clues.js";
import { gameName, gamesThatDeal } from "../games/lookup.js";
import { usePagination } from "../host-pages/pagination.js";
import { classes, h, useMemo, useState } from "../lib/dom.js";
import { trackSize } from "../lib/element-size.js";
import { t } from "../lib/text.js";
import { field } from "../ui/widgets.js";

const CARDS_PER_PAGE = 24;
const ANSWERS_SHOWN = 12;

/** @param {Deck} deck */
export const labelOf = ({ name, clues, categories }) => ({
  name,
  clues: clues.length,
  categories: categories.length,
  unlisted: categories.filter((card) => !card.answers.length).length,
});

/** @param {string} text */
const folded = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** @type {WeakMap<Card, string>} */
const searchable = new WeakMap();

/** @param {Card} card */
function wordsOf(card) {
  if (!searchable.has(card)) {
    const texts =
      "clue" in card
        ? [card.clue, card.answer, ...card.wrong, card.explanation]
        : [card.name, ...card.answers.flatMap((entry) => [entry.name, ...entry.also])];
    searchable.set(card, folded([...texts, t(`theme.${card.theme}`)].join(" ")));
  }
  return searchable.get(card) ?? "";
}

/** Finds the cards that contain every word of the query, ignoring case and accents. @param {Deck | null} deck */
export function useSearch(deck) {
  const [query, setQuery] = useState("");
  const found = useMemo(() => {
    const words = folded(query).split(/\s+/).filter(Boolean);
    const cards = deck ? [...deck.clues, ...deck.categories] : [];
    return cards.filter((card) => words.every((word) => wordsOf(card).includes(word)));
  }, [deck?.clues, deck?.categories, query]);
  return { query, setQuery, found };
}

/** @param {{search: ReturnType<typeof useSearch>, onOpen: (card: Card) => void, children?: Child}} props */
export function CardList({ search: { query, setQuery, found }, onOpen, children }) {
  const { shown, pager, list } = usePagination(found, CARDS_PER_PAGE, query);
  return h(
    "section",
    { class: "stack", ref: list, "aria-label": t("decks.cards") },
    h(
      "div",
      { class: "deck-tools" },
      field(t("decks.search"), query, setQuery, { type: "search", placeholder: t("decks.search.hint") }),
      children,
    ),
    h(
      "p",
      { class: query ? "note" : "visually-hidden", role: "status" },
      query && t("decks.found", { count: found.length }),
    ),
    h(
      "ul",
      { class: "deck-cards" },
      shown.map((card) =>
        h(
          "li",
          {},
          h(
            "button",
            { type: "button", class: "deck-card", onClick: () => onOpen(card) },
            h(
              "span",
              { class: "deck-card-kind" },
              icon(card.theme),
              gameName(gamesThatDeal("clue" in card ? "clues" : "categories")[0]),
              h("span", {}, t(`level.${card.level}`)),
            ),
            "clue" in card ? clueLines(card) : categoryLines(card),
          ),
        ),
      ),
    ),
    pager,
  );
}

/** @param {Clue} card */
const clueLines = ({ clue, answer, wrong }) => [
  h("strong", { dir: "auto" }, clue),
  h("span", { class: "deck-card-right" }, icon("check", t("card.right")), h("bdi", {}, answer)),
  h("span", { class: "deck-card-rest", dir: "auto" }, wrong.join(" · ")),
];

/** @param {Category} card */
const categoryLines = ({ name, answers }) => [
  h("strong", { dir: "auto" }, name),
  answers.length > 0 && h("span", { class: "deck-card-right" }, t("card.answers", { count: answers.length })),
  h("span", { class: "deck-card-rest", dir: "auto" }, answers.length ? firstOf(answers) : t("decks.unlisted.card")),
];

/** @param {Category["answers"]} answers */
const firstOf = (answers) =>
  answers
    .slice(0, ANSWERS_SHOWN)
    .map((entry) => entry.name)
    .join(" · ") + (answers.length > ANSWERS_SHOWN ? " …" : "");

/** Draws a card as it looks in play. @param {Card} card @param {string} caption */
export const cardPreview = (card, caption) =>
  h(
    "figure",
    { class: "card-preview", ref: trackSize },
    h("figcaption", { class: "note" }, caption),
    "clue" in card ? cluePreview(card) : categoryPreview(card),
  );

/** @param {Clue} card */
function cluePreview(card) {
  const [right, choices] = [1, [card.wrong[0], card.answer, card.wrong[1]]];
  return h(
    "div",
    { class: "card-preview-screen" },
    h(
      "div",
      { class: "clue-card" },
      h("h2", {}, icon(card.theme), t("card.number", { number: 1 })),
      h("p", { class: classes("clue", lengthClass(card.clue)), dir: "auto" }, card.clue || "…"),
    ),
    h(
      "ul",
      { class: "choices" },
      choices.map((text, index) =>
        h(
          "li",
          { class: classes("choice", COLOURS[index], index === right && "right") },
          choiceFace(text || "…", index),
          index === right && icon("check", t("card.right")),
        ),
      ),
    ),
    card.explanation && h("p", { class: "card-preview-note", dir: "auto" }, card.explanation),
  );
}

/** @param {Category} card */
const categoryPreview = ({ name, theme, answers }) =>
  h(
    "div",
    { class: "card-preview-screen" },
    h("p", { class: classes("category", name.length > 28 && "long") }, icon(theme), h("bdi", {}, name || "…")),
    h("p", { class: "card-preview-note", dir: "auto" }, answers.length ? firstOf(answers) : t("decks.unlisted.card")),
  );
