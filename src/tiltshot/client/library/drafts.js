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
    return { ...blank, title: clue, answer, wrong, explanation, theme, level };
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

/** Reads one answer from each line. A single line with two or more commas is split at the commas instead. One comma is
 * not enough, because it may be part of a name.
 * @param {string} lines @param {boolean} common @returns {Entry[]} */
const toEntries = (lines, common) =>
  lines.split(/^.*, .*, .*$/.test(lines.trim()) ? ", " : "\n").flatMap((line) => {
    const names = (line.match(/(?:\\[\\|]|[^|])+/g) ?? []).map((one) => one.replace(/\\([\\|])/g, "$1").trim());
    const [name, ...also] = names.filter(Boolean);
    return name ? [{ name, also, common }] : [];
  });
