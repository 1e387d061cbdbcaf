/** Buttons and the parts of forms. */

/** @import { Child } from "../lib/dom.js" */
/** @import { IconName } from "../art/icons.js" */
import { icon } from "../art/icons.js";
import { classes, h, inputValue, useState } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** A button whose `action` is null submits its form.
 * @param {string} label @param {(() => void) | null} action
 * @param {{icon?: IconName, look?: string, disabled?: boolean, bare?: boolean, describedBy?: string,
 *   resting?: boolean}} [options] A `bare` button shows only its icon. A `resting` button does nothing, but unlike a
 *   `disabled` one it can keep the focus. */
export const button = (label, action, { icon: name, look, disabled, bare, describedBy, resting } = {}) =>
  h(
    "button",
    {
      type: action ? "button" : "submit",
      class: classes("button", look, bare && "bare"),
      disabled,
      onClick: action ? () => resting || action() : undefined,
      "aria-disabled": resting,
      "aria-label": bare ? label : undefined,
      "aria-describedby": describedBy,
      title: bare ? label : undefined,
    },
    name && icon(name),
    !bare && h("span", {}, label),
  );

/** A button for an action that cannot be undone. The first press asks for confirmation, and the second one acts.
 * @param {{label: string, action: () => void, icon?: IconName}} props */
export function ConfirmButton({ label, action, icon }) {
  const [asking, setAsking] = useState(false);
  const press = () => {
    setAsking(!asking);
    if (asking) action();
  };
  return button(asking ? t("sure", { action: label }) : label, press, { icon, look: asking ? "danger" : undefined });
}

/** @param {string} label @param {string} value @param {(value: string) => void} onInput
 * @param {Record<string, unknown>} [attributes] */
export const field = (label, value, onInput, attributes) =>
  h(
    "label",
    { class: "field" },
    h("span", {}, label),
    h("input", {
      value,
      dir: "auto",
      onInput: (/** @type {Event} */ event) => onInput(inputValue(event)),
      ...attributes,
    }),
  );

/** @param {string} label @param {string} value @param {(value: string) => void} onInput
 * @param {Record<string, unknown>} attributes */
export const textArea = (label, value, onInput, attributes) =>
  h(
    "label",
    { class: "field" },
    h("span", {}, label),
    h("textarea", { value, dir: "auto", onInput: (/** @type {Event} */ e) => onInput(inputValue(e)), ...attributes }),
  );

/** A radio button or checkbox that is drawn as a pill. It reports every click, even one that changes nothing. So a host
 * who clicks a setting's default has chosen that value, and keeps it if the default changes.
 * @param {"radio" | "checkbox"} type @param {Child} label @param {boolean} checked @param {() => void} onClick
 * @param {string} [name] */
export const pill = (type, label, checked, onClick, name) =>
  h("label", { class: "pill" }, h("input", { type, name, checked, onClick }), h("span", {}, label));

/** @param {string} legend @param {Child} pills @param {Child} [note] */
export const group = (legend, pills, note) =>
  h(
    "fieldset",
    {},
    h("legend", {}, legend),
    h("div", { class: "pills" }, pills),
    note && h("p", { class: "note" }, note),
  );

/** A group of pills, of which exactly one is chosen.
 * @template T
 * @param {string} legend @param {[T, Child][]} options @param {T} chosen @param {(value: T) => void} choose
 * @param {Child} [note] */
export const radioGroup = (legend, options, chosen, choose, note) =>
  group(
    legend,
    options.map(([value, label]) => pill("radio", label, value === chosen, () => choose(value), legend)),
    note,
  );

/** A group of pills, of which any number may be chosen.
 * @template T
 * @param {string} legend @param {[T, Child][]} options @param {T[]} chosen @param {(values: T[]) => void} choose
 * @param {Child} [note] */
export const checkboxGroup = (legend, options, chosen, choose, note) =>
  group(
    legend,
    options.map(([value, label]) =>
      pill("checkbox", label, chosen.includes(value), () =>
        choose(chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value]),
      ),
    ),
    note,
  );

/** @param {string} label @param {boolean} on @param {(on: boolean) => void} set */
export const toggle = (label, on, set) =>
  h(
    "label",
    { class: "toggle" },
    h("input", { type: "checkbox", role: "switch", checked: on, onChange: () => set(!on) }),
    h("span", {}, label),
  );

/** @param {string} label @param {[string, string][]} options @param {string} value @param {(value: string) => void} choose */
export const selectField = (label, options, value, choose) =>
  h(
    "label",
    { class: "field" },
    h("span", {}, label),
    h(
      "select",
      { value, onChange: (/** @type {Event} */ event) => choose(inputValue(event)) },
      options.map(([option, words]) => h("option", { value: option }, words)),
    ),
  );

/** @param {string | null | undefined | false} message */
export const errorMessage = (message) => h("p", { class: "problem", role: "alert" }, message);

/** Pairs each value with its label, as the options of a group or a menu.
 * @template {string | number} const T @param {T[]} values @param {(value: T) => Child} label @returns {[T, Child][]} */
export const labelled = (values, label) => values.map((value) => [value, label(value)]);
