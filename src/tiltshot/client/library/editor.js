/** The form for one card, beside its preview. What was typed is kept if a save fails or the form is closed. */

import { LEVELS, THEMES } from "../cards/kinds.js";
import { useRequest } from "../host-pages/loading.js";
/** @import { Draft } from "./drafts.js" */
/** @import { HostRequestRefused } from "../host-pages/requests.js" */
/** @import { Card, Deck, Kind, Level, Theme } from "./types.js" */
import { h, submitHandler, useRef, useState } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { button, ConfirmButton, field, selectField, textArea, toggle } from "../ui/widgets.js";
import { cardPreview } from "./cards.js";
import { toCard, toDraft } from "./drafts.js";

const MAX_WRONG = 11;

/** Unsaved drafts. The key is the JSON of the card that is being edited, or of the kind of a new card.
 * @type {Map<string, Draft>} */
const unsaved = new Map();
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

/** @param {{kind: Kind, card: Card | null, deck: Deck, save: (was: Card | null, now: Card | null) => Promise<void>,
 *   reload: () => Promise<Deck | null>, onClose: () => void}} props */
export function Editor({ kind, card, deck, save, reload, onClose }) {
  const key = JSON.stringify(card ?? kind);
  const [draft, setDraft] = useState(() => unsaved.get(key) ?? toDraft(card));
  const [statusText, setStatusText] = useState(unsaved.has(key) ? t("editor.restored") : "");
  /** This card as another tab has saved it. It is null if that tab deleted it, and undefined if there is no
   * conflict. */
  const [theirs, setTheirs] = useState(/** @type {Card | null | undefined} */ (undefined));
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const opened = useRef(deck);
  const request = useRequest();
  const was = theirs === undefined ? card : theirs;

  /** @param {Partial<Draft>} changes */
  const set = (changes) => {
    unsaved.set(key, { ...draft, ...changes });
    setDraft({ ...draft, ...changes });
  };
  const finish = () => {
    unsaved.delete(key);
    onClose();
  };
  const another = () => {
    unsaved.delete(key);
    setDraft({ ...toDraft(null), theme: draft.theme, level: draft.level });
    setStatusText(t("editor.saved", { card: draft.title }));
    /** @type {HTMLElement | undefined} */ (form.current?.elements[0])?.focus();
  };
  /** @param {Card | null} now @param {() => void} then */
  const submit = (now, then) =>
    request.run(async () => {
      setStatusText("");
      try {
        await save(was, now);
      } catch (thrown) {
        const fresh = was && /** @type {HostRequestRefused} */ (thrown).code === "card_changed" && (await reload());
        if (was && fresh) setTheirs(editedVersion(was, opened.current, fresh));
        throw thrown;
      }
      then();
    });
  const now = toCard(kind, draft);
  const saveLabel = theirs === undefined ? "editor.save" : theirs ? "editor.save.over" : "editor.save.new";

  return h(
    Dialog,
    { title: t(`editor.${card ? "edit" : "new"}.${kind}`), onClose, wide: true },
    h(
      "form",
      { class: "stack editor", ref: form, onSubmit: submitHandler(() => submit(now, finish)) },
      kind === "clue" ? clueFields(draft, set) : categoryFields(draft, set),
      h(
        "div",
        { class: "editor-row" },
        selectField(
          t("editor.theme"),
          THEMES.map((theme) => [theme, t(`theme.${theme}`)]),
          draft.theme,
          (theme) => set({ theme: /** @type {Theme} */ (theme) }),
        ),
        selectField(
          t("editor.level"),
          LEVELS.map((level) => [level, t(`level.${level}`)]),
          draft.level,
          (level) => set({ level: /** @type {Level} */ (level) }),
        ),
      ),
      h(
        "div",
        { class: "editor-foot" },
        request.status,
        h("p", { class: statusText ? "host-page-news name" : "visually-hidden", role: "status" }, statusText),
        h(
          "div",
          { class: "buttons" },
          button(t(saveLabel), null, { look: "gold" }),
          !card && button(t("editor.another"), () => form.current?.reportValidity() && submit(now, another)),
          was && h(ConfirmButton, { label: t("host_page.delete"), action: () => submit(null, finish) }),
          unsaved.has(key) && button(t("editor.discard"), finish, { look: "quiet" }),
        ),
      ),
    ),
    h("section", {}, theirs && cardPreview(theirs, t("editor.theirs")), cardPreview(now, t("editor.preview"))),
  );
}

/** Finds what the card `was` has become after an edit in another tab. Returns null if it was deleted.
 * @param {Card} was @param {Deck} before @param {Deck} deck */
function editedVersion(was, before, deck) {
  if (!("clue" in was)) return deck.categories.find((card) => card.name === was.name) ?? null;
  const old = new Set(before.clues.map((card) => JSON.stringify(card)));
  const fresh = deck.clues.filter((card) => !old.has(JSON.stringify(card)));
  return fresh.find((card) => card.clue === was.clue) ?? fresh.find((card) => card.answer === was.answer) ?? null;
}

/** @param {Draft} draft @param {(changes: Partial<Draft>) => void} set */
const clueFields = ({ title, answer, wrong, explanation }, set) => [
  textArea(t("editor.clue"), title, (title) => set({ title }), { rows: 2, required: true, autofocus: true }),
  field(t("editor.answer"), answer, (answer) => set({ answer }), { required: true }),
  h(
    "div",
    { class: "editor-row" },
    wrong.map((text, at) =>
      field(t("editor.wrong", { number: at + 1 }), text, (text) =>
        set({ wrong: wrong.map((other, index) => (index === at ? text : other)) }),
      ),
    ),
    wrong.length < MAX_WRONG &&
      button(t("editor.wrong.add"), () => set({ wrong: [...wrong, ""] }), { icon: "plus", bare: true }),
  ),
  textArea(t("editor.explanation"), explanation, (explanation) => set({ explanation }), { rows: 2 }),
];

/** @param {Draft} draft @param {(changes: Partial<Draft>) => void} set */
const categoryFields = ({ title, common, more, complete }, set) => [
  field(t("editor.category"), title, (title) => set({ title }), { required: true, autofocus: true }),
  h(
    "div",
    { class: "editor-row" },
    textArea(t("editor.common"), common, (common) => set({ common }), { rows: 6 }),
    textArea(t("editor.more"), more, (more) => set({ more }), { rows: 6 }),
  ),
  h("p", { class: "note" }, t("editor.answers.note")),
  toggle(t("editor.complete"), complete, (complete) => set({ complete })),
];
