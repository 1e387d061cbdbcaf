/** The editor's fields for each kind of card. */

/** @import { Draft } from "./drafts.js" */
import { layoutClass } from "../cards/clues.js";
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { button, field, textArea, toggle } from "../ui/widgets.js";
import { linesWithCommas, splitAtCommas } from "./drafts.js";

const MAX_WRONG = 11;
const MAX_ROWS = 10;

/** A field that grows with its lines.
 * @param {string} label @param {string} text @param {(text: string) => void} onInput @param {number} fewestRows
 * @param {Record<string, unknown>} [attributes] */
const growingField = (label, text, onInput, fewestRows, attributes) =>
  textArea(label, text, onInput, {
    rows: Math.min(MAX_ROWS, Math.max(fewestRows, text.split("\n").length)),
    class: classes("growing", layoutClass(text)),
    ...attributes,
  });

/** A button for each wrong choice, which makes it the right answer. The former answer becomes a wrong choice.
 * @param {string} legend @param {{answer: string, wrong: string[]}} choices
 * @param {(choices: {answer: string, wrong: string[]}) => void} pick */
export const answerPicker = (legend, { answer, wrong }, pick) =>
  h(
    "fieldset",
    { class: "answer-picker" },
    h("legend", {}, legend),
    wrong.map((text, at) => {
      const others = [...wrong.slice(0, at), ...(answer.trim() ? [answer] : []), ...wrong.slice(at + 1)];
      const onClick = () => pick({ answer: text, wrong: others });
      return text.trim() && h("button", { type: "button", onClick }, h("bdi", { class: layoutClass(text) }, text));
    }),
  );

/** @param {Draft} draft @param {(changes: Partial<Draft>) => void} set @param {boolean} isNew */
export const clueFields = ({ title, answer, wrong, explanation }, set, isNew) => [
  growingField(t("editor.clue"), title, (title) => set({ title }), 2, { required: true, autofocus: true }),
  growingField(t("editor.answer"), answer, (answer) => set({ answer }), 1, { required: true }),
  h(
    "div",
    { class: "editor-row editor-choices" },
    wrong.map((text, at) =>
      growingField(
        t("editor.wrong", { number: at + 1 }),
        text,
        (text) => set({ wrong: wrong.map((other, index) => (index === at ? text : other)) }),
        1,
      ),
    ),
    wrong.length < MAX_WRONG &&
      button(t("editor.wrong.add"), () => set({ wrong: [...wrong, ""] }), { icon: "plus", bare: true }),
  ),
  !isNew &&
    wrong.some((text) => text.trim()) &&
    answerPicker(t(answer.trim() ? "editor.swap" : "editor.pick"), { answer, wrong }, set),
  growingField(t("editor.explanation"), explanation, (explanation) => set({ explanation }), 2),
];

/** @param {Draft} draft @param {(changes: Partial<Draft>) => void} set @param {Draft} stored */
export function categoryFields(draft, set, stored) {
  const { title, common, more, complete } = draft;
  const listsInOne = linesWithCommas(draft, stored);
  const split = () => set({ common: splitAtCommas(common, listsInOne), more: splitAtCommas(more, listsInOne) });
  return [
    field(t("editor.category"), title, (title) => set({ title }), { required: true, autofocus: true }),
    h(
      "div",
      { class: "editor-row" },
      textArea(t("editor.common"), common, (common) => set({ common }), { rows: 6 }),
      textArea(t("editor.more"), more, (more) => set({ more }), { rows: 6 }),
    ),
    listsInOne.size > 0 &&
      h(
        "div",
        { class: "card-doubts" },
        h("p", { role: "status" }, t("editor.commas", { line: [...listsInOne][0] })),
        button(t("editor.commas.split"), split, { look: "compact" }),
      ),
    h("p", { class: "note" }, t("editor.answers.note")),
    toggle(t("editor.complete"), complete, (complete) => set({ complete })),
  ];
}
