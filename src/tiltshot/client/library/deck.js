/** The page for one deck, where the host can play, edit, export, print or delete it. */

/** @import { Card, Deck, Kind } from "./types.js" */
import { useBack } from "../host-pages/back.js";
import { DeleteDialog, DownloadDialog } from "../host-pages/dialogs.js";
import { backLink, HostPageLayout, Title } from "../host-pages/layout.js";
import { useLoaded, useRequest } from "../host-pages/loading.js";
import { hostRequest } from "../host-pages/requests.js";
import { h, submitHandler, useEffect, useMemo, useState } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { button, field } from "../ui/widgets.js";
import { CardList, cardButton, kindOf, labelOf, titleOf, useSearch } from "./cards.js";
import { Editor } from "./editor.js";
import { cardCounts, deckAsides, gamesFor, hostWithDeck } from "./hosting.js";
import { PrintPage } from "./print.js";

const STATUS_MS = 4000;

/** @param {{id: string}} props */
export function DeckPage({ id }) {
  const path = `api/decks/${id}`;
  const { data: deck, set, reload, placeholder } = /** @type {ReturnType<typeof useLoaded<Deck>>} */ (useLoaded(path));
  const [open, setOpen] = useState(/** @type {"rename" | "export" | "print" | "delete" | null} */ (null));
  const [editing, setEditing] = useState(/** @type {{kind: Kind, card: Card | null, opened: Deck} | null} */ (null));
  const [statusText, setStatusText] = useState("");
  const search = useSearch(useMemo(() => (deck ? [...deck.clues, ...deck.categories] : []), [deck]));
  const hosting = useRequest();
  useBack(open === "print", () => setOpen(null));
  useEffect(() => {
    const timer = setTimeout(() => setStatusText(""), STATUS_MS);
    return () => clearTimeout(timer);
  }, [statusText]);
  if (!deck) return h(HostPageLayout, { section: "decks" }, placeholder);

  const label = { id, ...labelOf(deck) };
  const onClose = () => setOpen(null);
  if (open === "print") return h(PrintPage, { name: deck.name, cards: search.found, query: search.query, onClose });

  /** @param {Kind} kind @param {Card | null} was @param {Card | null} now */
  async function save(kind, was, now) {
    const saved = (await hostRequest("PATCH", path, { [kind]: { was, now } }))[kind].now;
    const list = kind === "clue" ? "clues" : "categories";
    set((deck) => ({ ...deck, [list]: replaced(deck[list], was, saved) }));
    setStatusText(t(saved ? "decks.card_saved" : "decks.card_deleted"));
  }
  /** @param {string} now */
  async function rename(now) {
    const saving = hostRequest("PATCH", path, { name: { was: deck?.name, now } });
    saving.catch(reload);
    const name = (await saving).name.now;
    set((deck) => ({ ...deck, name }));
    onClose();
  }
  /** @param {Kind} kind @param {Card | null} card */
  const edit = (kind, card) => {
    setStatusText("");
    setEditing({ kind, card, opened: deck });
  };
  const adding = h(
    "div",
    { class: "buttons" },
    button(t("decks.add.clue"), () => edit("clue", null), { icon: "plus", look: "mint" }),
    button(t("decks.add.category"), () => edit("category", null), { icon: "plus", look: "mint" }),
  );
  const empty = !label.clues && !label.categories;

  return h(
    HostPageLayout,
    { section: "decks" },
    backLink("decks"),
    h(
      "div",
      { class: "host-page-head" },
      h("div", {}, h(Title, { text: deck.name }), h("p", { class: "note" }, cardCounts(label))),
      h(
        "div",
        { class: "buttons" },
        gamesFor(label).map((game) =>
          button(t(`decks.play.${game.id}`), () => hosting.run(() => hostWithDeck(label, game)), {
            look: "gold large",
            icon: "play",
          }),
        ),
      ),
    ),
    hosting.status,
    h(
      "div",
      { class: "buttons" },
      button(t("decks.rename"), () => setOpen("rename"), { icon: "pencil" }),
      !empty && button(t("decks.export"), () => setOpen("export"), { icon: "download" }),
      !empty && button(t("decks.print"), () => setOpen("print"), { icon: "print" }),
      button(t("decks.delete"), () => setOpen("delete"), { icon: "bin" }),
    ),
    deckAsides(label),
    empty
      ? h(
          "section",
          { class: "host-page-panel host-page-empty" },
          h("h2", {}, t("decks.first")),
          h("p", { class: "note" }, t("decks.first.note")),
          adding,
        )
      : h(CardList, { search, draw: (card) => cardButton(card, () => edit(kindOf(card), card)) }, adding),
    h("p", { class: statusText ? "host-page-toast" : "visually-hidden", role: "status" }, statusText),
    editing &&
      h(Editor, {
        kind: editing.kind,
        card: editing.card,
        save: (was, now) => save(editing.kind, was, now),
        findTheirs: (was) => reload().then((fresh) => (fresh ? editedVersion(was, editing.opened, fresh) : undefined)),
        onClose: () => setEditing(null),
      }),
    open === "rename" && h(NameDialog, { title: t("decks.rename"), name: deck.name, save: rename, onClose }),
    open === "export" && h(DownloadDialog, { title: t("decks.export"), files: formats(`${path}/cards`), onClose }),
    open === "delete" &&
      h(
        DeleteDialog,
        {
          title: t("decks.delete"),
          action: () => hostRequest("DELETE", path).then(() => location.replace("decks")),
          onClose,
        },
        h("p", {}, t("decks.delete.note", { name: deck.name })),
      ),
  );
}

/** @param {string} stem */
export const formats = (stem) =>
  /** @type {const} */ (["xlsx", "csv", "toml"]).map((format) => ({
    label: t(`format.${format}`),
    note: t(`format.${format}.note`),
    path: `${stem}.${format}`,
  }));

/** Applies to this page's copy of the cards the change that the server has just saved.
 * @param {Card[]} cards @param {Card | null} was @param {Card | null} now */
function replaced(cards, was, now) {
  const at = was ? placeOf(was, cards) : -1;
  const fresh = now ? [now] : [];
  if (at >= 0) return [...cards.slice(0, at), ...fresh, ...cards.slice(at + 1)];
  return now && placeOf(now, cards) < 0 ? [...cards, now] : cards;
}

/** @param {Card} card @param {Card[]} cards */
function placeOf(card, cards) {
  return cards.findIndex((other) => titleOf(other) === titleOf(card) && JSON.stringify(other) === JSON.stringify(card));
}

/** Finds what the card `was` has become after an edit in another tab. Returns null if it was deleted.
 * @param {Card} was @param {Deck} before @param {Deck} deck */
function editedVersion(was, before, deck) {
  if (!("clue" in was)) return deck.categories.find((card) => card.name === was.name) ?? null;
  const old = new Set(before.clues.map((card) => JSON.stringify(card)));
  const fresh = deck.clues.filter((card) => !old.has(JSON.stringify(card)));
  return fresh.find((card) => card.clue === was.clue) ?? fresh.find((card) => card.answer === was.answer) ?? null;
}

/** @param {{title: string, name: string, save: (name: string) => Promise<unknown>, onClose: () => void}} props */
export function NameDialog({ title, name, save, onClose }) {
  const [text, setText] = useState(name);
  const request = useRequest();
  return h(
    Dialog,
    { title, onClose },
    h(
      "form",
      { class: "stack", onSubmit: submitHandler(() => request.run(() => save(text))) },
      field(t("decks.name"), text, setText, { required: true, autofocus: true, maxLength: 120 }),
      request.status,
      button(t("editor.save"), null, { look: "gold" }),
    ),
  );
}
