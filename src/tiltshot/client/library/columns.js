/** Asks what each column of a table is, when the file does not say. */

import { Title } from "../host-pages/layout.js";
/** @import { Columns } from "./types.js" */
import { h, range, submitHandler, useState } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { button, errorMessage, selectField } from "../ui/widgets.js";

const ROLES = /** @type {const} */ ([
  "question",
  "answer",
  "wrong",
  "choice",
  "correct",
  "position",
  "index",
  "explanation",
  "picture",
  "category",
  "list",
  "also",
  "common",
  "complete",
  "theme",
  "level",
  "ignore",
]);
const ROWS_SHOWN = 4;

/** Returns a column's name in a spreadsheet, such as A or AB. @param {number} column @returns {string} */
const letter = (column) =>
  (column < 26 ? "" : letter(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** @param {{columns: Columns, reason: string, error: string, onChoose: (roles: string[]) => void, onCancel: () => void}} props */
export function ColumnsForm({ columns: { header, sample, guess }, reason, error, onChoose, onCancel }) {
  const [roles, setRoles] = useState(guess);
  const used = range(guess.length).filter(
    (at) => header[at] || guess[at] !== "ignore" || sample.some((row) => row[at]),
  );
  return h(
    "form",
    { class: "stack", onSubmit: submitHandler(() => onChoose(roles)) },
    h(Title, { text: t("columns.title"), focus: true }),
    h("p", { class: "note" }, reason, " ", t("columns.note")),
    h(
      "ul",
      { class: "columns" },
      used.map((at) =>
        h(
          "li",
          { class: "host-page-panel" },
          selectField(
            t("columns.column", { letter: letter(at) }),
            ROLES.map((role) => [role, t(`role.${role}`)]),
            roles[at],
            (role) => setRoles(roles.map((other, index) => (index === at ? role : other))),
          ),
          header.length > 0 && h("strong", { class: "name", dir: "auto" }, header[at] || "–"),
          sample.slice(0, ROWS_SHOWN).map((row) => h("p", { class: "name", dir: "auto" }, row[at] || "–")),
        ),
      ),
    ),
    errorMessage(error),
    h(
      "div",
      { class: "buttons" },
      button(t("columns.go"), null, { look: "gold large" }),
      button(t("host_page.cancel"), onCancel, { look: "quiet" }),
    ),
  );
}
