/** Converts between a card and a draft, which is the text in the editor's fields. */

/** @import { Card, Entry, Kind, Level, Theme } from "./types.js" */

/** @typedef {{title: string, answer: string, wrong: string[], explanation: string, common: string, more: string,
 *   complete: boolean, theme: Theme, level: Level}} Draft */

/** @param {Card | null} card @returns {Draft} */
export function toDraft(card) {
  const { theme = "misc", level = "medium" } = card ?? {};
  const blank = { title: "", answer: "", wrong: ["", ""], explanation: "", common: "", more: "", complete: false };
  if (!card) return { ...blank, theme, level };
  if ("clue" in card) {
    const { clue, answer, wrong, explanation } = card;
    return {
      ...blank,
      title: clue,
      answer,
      wrong: [...wrong, ...blank.wrong.slice(wrong.length)],
      explanation,
      theme,
      level,
    };
  }
  const [common, more] = [true, false].map((common) => toLines(card.answers.filter((one) => one.common === common)));
  return { ...blank, title: card.name, common, more, complete: card.complete, theme, level };
}

/** @param {Kind} kind @param {Draft} draft @returns {Card} */
export const toCard = (kind, { title, answer, wrong, explanation, common, more, complete, theme, level }) =>
  kind === "clue"
    ? { clue: title, answer, wrong, explanation, theme, level }
    : { name: title, answers: [...toEntries(common, true), ...toEntries(more, false)], theme, level, complete };

/** Writes each answer on its own line, with "|" between its names. A "|" inside a name is written "\|".
 * @param {Entry[]} entries */
const toLines = (entries) =>
  entries.map(({ name, also }) => [name, ...also].map((one) => one.replace(/[\\|]/g, "\\$&")).join(" | ")).join("\n");

/** Reads one answer from each line. @param {string} lines @param {boolean} common @returns {Entry[]} */
const toEntries = (lines, common) =>
  lines.split("\n").flatMap((line) => {
    const names = (line.match(/(?:\\[\\|]|[^|])+/g) ?? []).map((one) => one.replace(/\\([\\|])/g, "$1").trim());
    const [name, ...also] = names.filter(Boolean);
    return name ? [{ name, also, common }] : [];
  });

/** A comma that may separate answers. The one in 10,000 does not. */
const COMMA = /,(?!\d{3}\b)|[，、،]/;

/** @param {string} line */
const partsOf = (line) =>
  line
    .split(COMMA)
    .map((part) => part.trim())
    .filter(Boolean);

/** Returns the newly typed lines that may each be meant as several answers. @param {Draft} draft @param {Draft} stored */
export function linesWithCommas(draft, stored) {
  const [typed, known] = [draft, stored].map(({ common, more }) => new Set(`${common}\n${more}`.split("\n")));
  return new Set([...typed].filter((line) => !known.has(line) && partsOf(line).length > 1));
}

/** @param {string} text @param {Set<string>} lines which of the text's lines to split */
export const splitAtCommas = (text, lines) =>
  text
    .split("\n")
    .flatMap((line) => (lines.has(line) ? partsOf(line) : line))
    .join("\n");
