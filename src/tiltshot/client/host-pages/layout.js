/** The layout that the deck pages and the history pages share. */

/** @import { Child } from "../lib/dom.js" */
/** @import { HostRequestRefused } from "./requests.js" */
import { homeLink } from "../art/logo.js";
import { h, useEffect, useLayoutEffect, useRef, useState } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { glyph, tool } from "../library/glyphs.js";
import { Dialog } from "../ui/dialog.js";
import { PasswordDialog } from "../ui/password.js";
import { button, errorMessage } from "../ui/widgets.js";
import { download, hostRequest } from "./requests.js";

/** @param {"decks" | "history"} here @param {...Child} content */
export const desk = (here, ...content) =>
  h(
    "div",
    { class: "desk" },
    h(
      "header",
      { class: "desk-top" },
      homeLink(),
      h(
        "nav",
        {},
        /** @type {const} */ (["decks", "history"]).map((page) =>
          h("a", { href: page, "aria-current": page === here }, t(`home.${page}`)),
        ),
      ),
    ),
    h("main", {}, ...content),
  );

/** The page's heading. With `focus`, it takes the focus, so that a screen reader announces it as it would a new page.
 * @param {{text: string, focus?: boolean}} props */
export function Title({ text, focus }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    document.title = `${text} · tiltshot`;
    if (focus) heading.current?.focus();
  }, [text]);
  return h("h1", { ref: heading, tabIndex: -1 }, h("bdi", {}, text));
}

/** Fetches `path`, and fetches it again whenever the host comes back to this tab. While `data` is null, the page shows
 * `placeholder`, which is a progress bar or the reason for a failure.
 * @template T @param {string} path
 * @returns {{data: T | null, set: (change: (data: T) => T) => void, reload: () => Promise<T | null>, instead: Child}} */
export function useLoaded(path) {
  const [data, setData] = useState(/** @type {T | null} */ (null));
  const [refused, setRefused] = useState(/** @type {HostRequestRefused | null} */ (null));
  const changes = useRef(0);
  async function reload() {
    const asked = ++changes.current;
    try {
      const fresh = await hostRequest("GET", path);
      // A reply is dropped if a later request or change has overtaken it.
      if (asked === changes.current) setData(fresh);
      return fresh;
    } catch (thrown) {
      setRefused(/** @type {HostRequestRefused} */ (thrown));
      return null;
    }
  }
  useEffect(() => {
    const shown = () => document.visibilityState === "visible" && reload();
    reload();
    document.addEventListener("visibilitychange", shown);
    return () => document.removeEventListener("visibilitychange", shown);
  }, [path]);
  /** @param {(data: T) => T} change */
  const set = (change) => {
    changes.current += 1;
    setData((before) => before && change(before));
  };
  return { data, set, reload, instead: refused ? loadError(refused, reload) : working(t("desk.loading")) };
}

/** @param {HostRequestRefused} refused @param {() => void} retry */
function loadError({ code, message }, retry) {
  const list = code === "no_such_deck" ? "decks" : "history";
  const onward = code.startsWith("no_such_")
    ? h("a", { class: "button gold", href: list }, t(`desk.all.${list}`))
    : code === "password_needed"
      ? h(SignIn, { onDone: retry })
      : button(t("desk.retry"), retry, { look: "gold" });
  return h("section", { class: "desk-panel desk-empty" }, h(Title, { text: message }), onward);
}

/** @param {{onDone: () => void}} props */
function SignIn({ onDone }) {
  const [asking, setAsking] = useState(true);
  return [
    button(t("desk.sign_in"), () => setAsking(true), { look: "gold", icon: "lock" }),
    asking && h(PasswordDialog, { onDone, onClose: () => setAsking(false) }),
  ];
}

/** A link back to the list of all decks or all games. @param {"decks" | "history"} list */
export const backLink = (list) => h("a", { class: "desk-up", href: list }, glyph("left"), t(`desk.all.${list}`));

/** @param {string} label @param {number} [share] how much is done, if that is known */
export const working = (label, share) =>
  h(
    "div",
    { class: "desk-working", role: "status" },
    h("span", {}, label),
    h(
      "div",
      { class: share === undefined ? "desk-meter endless" : "desk-meter", "aria-hidden": true },
      h("i", { style: share === undefined ? {} : { width: `${share * 100}%` } }),
    ),
  );

/** Runs one request at a time. `status` shows the request's progress, and then its refusal if there is one. */
export function useRequest() {
  const [state, setState] = useState({ busy: false, error: "" });
  const running = useRef(false);
  /** @param {() => Promise<unknown>} action */
  async function run(action) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: "" });
    const error = await action().then(
      () => "",
      (thrown) => thrown.message,
    );
    running.current = false;
    setState({ busy: false, error });
  }
  return { ...state, run, status: [state.busy && working(t("desk.working")), errorMessage(state.error)] };
}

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
      { class: "desk-pager" },
      tool(t("desk.previous"), "left", () => turn(page - 1), { bare: true, resting: page === 0 }),
      h("span", { role: "status" }, t("desk.range", { from: from + 1, to: from + shown.length, total: items.length })),
      tool(t("desk.next"), "right", () => turn(page + 1), { bare: true, resting: page === pages - 1 }),
    );
  return { shown, from, pager, list };
}

/** @param {{title: string, action: () => Promise<unknown>, onClose: () => void, children?: Child}} props */
export function DeleteDialog({ title, action, onClose, children }) {
  const attempt = useRequest();
  return h(
    Dialog,
    { title, onClose },
    children,
    attempt.status,
    h(
      "div",
      { class: "buttons" },
      tool(t("desk.delete_for_good"), "bin", () => attempt.run(action), { look: "danger" }),
      button(t("desk.keep"), onClose),
    ),
  );
}

/** @param {{title: string, files: {label: string, note: string, path: string}[], onClose: () => void}} props */
export function DownloadDialog({ title, files, onClose }) {
  const attempt = useRequest();
  return h(
    Dialog,
    { title, onClose },
    files.map(({ label, note, path }, index) =>
      h(
        "div",
        { class: "desk-file" },
        tool(label, "download", () => attempt.run(() => download(path)), { look: index ? undefined : "gold" }),
        h("p", { class: "note" }, note),
      ),
    ),
    attempt.status,
  );
}
