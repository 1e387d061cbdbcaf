/** What a file would become: its cards, and everything left out with the reason. Nothing is saved yet. */

/** @import { Card, Label, Reading } from "./types.js" */
import { h, submitting, useRef, useState } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { button, field } from "../ui/widgets.js";
import { CardList, counted, inPlay, useSearch } from "./cards.js";
import { Title, useAttempt, usePage } from "./desk.js";
import { contents, gamesFor, hostWith } from "./hosting.js";
import { said, send } from "./requests.js";

const SKIPS_SHOWN = 8;

/** @param {{reading: Reading, onColumns?: () => void, onCancel: () => void}} props */
export function Preview({ reading: { deck, format, skipped }, onColumns, onCancel }) {
  const [name, setName] = useState(deck.name);
  const [shown, setShown] = useState(/** @type {Card | null} */ (null));
  const saved = useRef(/** @type {Label | null} */ (null));
  const search = useSearch(deck);
  const attempt = useAttempt();
  const label = counted(deck);
  const count = label.clues + label.categories;

  /** @param {(label: Label) => unknown} then */
  const save = (then) =>
    attempt.run(async () => {
      // If hosting failed, the deck was saved all the same.
      const kept = saved.current ?? (await send("POST", "api/decks", { ...deck, name }));
      saved.current = kept;
      await then(kept);
    });
  const ways = [
    onColumns && button(t("columns.change"), onColumns),
    button(t("desk.cancel"), onCancel, { look: "quiet" }),
  ];

  return [
    h(
      "div",
      {},
      h(Title, { text: count ? t("preview.title", { count }) : t("preview.none"), focus: true }),
      h("p", { class: "note" }, count ? `${contents(label)} · ${format}` : format),
    ),
    count
      ? h(
          "form",
          { class: "deck-tools", onSubmit: submitting(() => save((kept) => hostWith(kept, gamesFor(kept)[0]))) },
          field(t("decks.name"), name, setName, { required: true, maxLength: 120 }),
          h(
            "div",
            { class: "buttons" },
            button(t("preview.play"), null, { look: "gold", icon: "play" }),
            button(t("preview.save"), () => save((kept) => location.assign(`decks/${kept.id}`))),
            ways,
          ),
        )
      : h("div", { class: "buttons" }, ways),
    attempt.status,
    skipped.length > 0 && h(Skips, { skipped }),
    label.unlisted > 0 && h("p", { class: "desk-aside" }, t("decks.unlisted", { count: label.unlisted })),
    count > 0 && h(CardList, { search, onOpen: setShown }),
    shown && h(Dialog, { title: t("preview.card"), onClose: () => setShown(null) }, inPlay(shown, t("editor.preview"))),
  ];
}

/** @param {{skipped: Reading["skipped"]}} props */
function Skips({ skipped }) {
  const { shown, pager } = usePage(skipped, SKIPS_SHOWN);
  return h(
    "section",
    { class: "desk-panel skips" },
    h("h2", {}, t("preview.skipped", { count: skipped.length })),
    h(
      "ul",
      {},
      shown.map(({ where, reason }) => h("li", {}, h("strong", {}, said(where)), " ", h("span", {}, said(reason)))),
    ),
    pager,
  );
}
