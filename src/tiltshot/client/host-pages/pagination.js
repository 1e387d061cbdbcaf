/** Shows a long list one page at a time. */

import { h, useRef, useState } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { button } from "../ui/widgets.js";
/** Splits a long list into pages. The list goes back to its first page whenever `topic` changes.
 * @template T @param {T[]} items @param {number} size @param {unknown} [topic] */
export function usePagination(items, size, topic) {
  const [chosen, setChosen] = useState({ topic, page: 0 });
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const pages = Math.ceil(items.length / size);
  const page = chosen.topic === topic ? Math.max(0, Math.min(chosen.page, pages - 1)) : 0;
  const from = page * size;
  const shown = items.slice(from, from + size);
  /** @param {number} page */
  const turn = (page) => {
    setChosen({ topic, page });
    list.current?.scrollIntoView({ block: "start" });
  };
  const pager =
    pages > 1 &&
    h(
      "div",
      { class: "host-page-pager" },
      button(t("host_page.previous"), () => turn(page - 1), { icon: "left", bare: true, resting: page === 0 }),
      h(
        "span",
        { role: "status" },
        t("host_page.range", { from: from + 1, to: from + shown.length, total: items.length }),
      ),
      button(t("host_page.next"), () => turn(page + 1), { icon: "right", bare: true, resting: page === pages - 1 }),
    );
  return { shown, from, pager, list };
}
