/** The preview of an import before it is saved: the cards, and everything that was left out with the reason. */

import { Title } from "../host-pages/layout.js";
import { useRequest } from "../host-pages/loading.js";
import { usePagination } from "../host-pages/pagination.js";
import { hostRequest, importMessage } from "../host-pages/requests.js";
/** @import { Card, DeckLabel, ImportResult } from "./types.js" */
import { h, submitHandler, useRef, useState } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { button, field } from "../ui/widgets.js";
import { CardList, cardPreview, labelOf, useSearch } from "./cards.js";
import { cardCounts, gamesFor, hostWithDeck } from "./hosting.js";

const SKIPS_SHOWN = 8;

/** @param {{imported: ImportResult, onColumns?: () => void, onCancel: () => void}} props */
export function Preview({ imported: { deck, format, skipped }, onColumns, onCancel }) {
  const [name, setName] = useState(deck.name);
  const [shown, setShown] = useState(/** @type {Card | null} */ (null));
  const saved = useRef(/** @type {DeckLabel | null} */ (null));
  const search = useSearch(deck);
  const request = useRequest();
  const label = labelOf(deck);
  const count = label.clues + label.categories;

  /** @param {(label: DeckLabel) => unknown} then */
  const save = (then) =>
    request.run(async () => {
      // If an earlier try saved the deck but failed to open a room, the deck is not saved twice.
      const kept = saved.current ?? (await hostRequest("POST", "api/decks", { ...deck, name }));
      saved.current = kept;
      await then(kept);
    });
  const otherButtons = [
    onColumns && button(t("columns.change"), onColumns),
    button(t("host_page.cancel"), onCancel, { look: "quiet" }),
  ];

  return [
    h(
      "div",
      {},
      h(Title, { text: count ? t("preview.title", { count }) : t("preview.none"), focus: true }),
      h("p", { class: "note" }, count ? `${cardCounts(label)} · ${format}` : format),
    ),
    count
      ? h(
          "form",
          { class: "deck-tools", onSubmit: submitHandler(() => save((kept) => hostWithDeck(kept, gamesFor(kept)[0]))) },
          field(t("decks.name"), name, setName, { required: true, maxLength: 120 }),
          h(
            "div",
            { class: "buttons" },
            button(t("preview.play"), null, { look: "gold", icon: "play" }),
            button(t("preview.save"), () => save((kept) => location.assign(`decks/${kept.id}`))),
            otherButtons,
          ),
        )
      : h("div", { class: "buttons" }, otherButtons),
    request.status,
    skipped.length > 0 && h(Skips, { skipped }),
    label.unlisted > 0 && h("p", { class: "host-page-aside" }, t("decks.unlisted", { count: label.unlisted })),
    count > 0 && h(CardList, { search, onOpen: setShown }),
    shown &&
      h(Dialog, { title: t("preview.card"), onClose: () => setShown(null) }, cardPreview(shown, t("editor.preview"))),
  ];
}

/** @param {{skipped: ImportResult["skipped"]}} props */
function Skips({ skipped }) {
  const { shown, pager } = usePagination(skipped, SKIPS_SHOWN);
  return h(
    "section",
    { class: "host-page-panel skips" },
    h("h2", {}, t("preview.skipped", { count: skipped.length })),
    h(
      "ul",
      {},
      shown.map(({ where, reason }) =>
        h("li", {}, h("strong", {}, importMessage(where)), " ", h("span", {}, importMessage(reason))),
      ),
    ),
    pager,
  );
}
