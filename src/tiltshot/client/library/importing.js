/** Imports a file that was dropped, chosen or pasted. The server reads it, the host says which column is which if that
 * is unclear, and then the cards are previewed. */

import { Title } from "../host-pages/layout.js";
import { progressBar } from "../host-pages/loading.js";
import { hostRequest } from "../host-pages/requests.js";
/** @import { Child } from "../lib/dom.js" */
/** @import { HostRequestRefused } from "../host-pages/requests.js" */
/** @import { Columns, ImportResult } from "./types.js" */
import { h, useEffect, useRef, useState } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { button } from "../ui/widgets.js";
import { ColumnsForm } from "./columns.js";
import { Preview } from "./preview.js";

const MAX_FILE_BYTES = 10 * 1024 * 1024;

/** @typedef {{file?: File, sent?: number, imported?: ImportResult, error?: string,
 *   asked?: {columns: Columns, reason: string}}} Progress `sent` is set while the server has the file */

/** @param {string} cells */
export const pasted = (cells) => new File([cells], `${t("decks.pasted")}.txt`);

/** Runs an import. While one is under way, the returned `page` is shown in place of the list of decks. */
export function useImport() {
  const [progress, setProgress] = useState(/** @type {Progress} */ ({}));
  const running = useRef(/** @type {AbortController | null} */ (null));

  function onCancel() {
    running.current?.abort();
    setProgress({});
  }

  /** @param {File} file @param {Progress["asked"]} [asked] the question about columns, with the host's answer as `guess` */
  async function read(file, asked) {
    onCancel();
    if (file.size > MAX_FILE_BYTES) return setProgress({ error: t("refused.file_too_big") });
    running.current = new AbortController();
    const { signal } = running.current;
    const onSent = (/** @type {number} */ sent) => setProgress({ file, sent });
    const query = new URLSearchParams({ name: file.name, columns: asked?.columns.guess.join(",") ?? "" });
    onSent(0);
    try {
      setProgress({
        file,
        asked,
        imported: await hostRequest("POST", `api/import?${query}`, file, { onSent, signal }),
      });
    } catch (thrown) {
      const { columns, message } = /** @type {HostRequestRefused} */ (thrown);
      if (signal.aborted) return;
      setProgress(columns && !asked ? { file, asked: { columns, reason: message } } : { file, asked, error: message });
    }
  }

  const { file, sent, imported, asked, error = "" } = progress;
  /** @type {Child} */
  let page = null;
  if (file && sent !== undefined) {
    page = h(
      "section",
      { class: "host-page-panel host-page-empty" },
      h(Title, { text: file.name.replace(/\.txt$/, ""), focus: true }),
      sent < 1 ? progressBar(t("decks.sending"), sent) : progressBar(t("decks.reading")),
      button(t("host_page.cancel"), onCancel),
    );
  } else if (imported) {
    page = h(Preview, { imported, onColumns: asked && (() => setProgress({ file, asked })), onCancel });
  } else if (file && asked) {
    const onChoose = (/** @type {string[]} */ guess) => read(file, { ...asked, columns: { ...asked.columns, guess } });
    page = h(ColumnsForm, { ...asked, error, onChoose, onCancel });
  }
  return { read, page, error, refuse: (/** @type {string} */ error) => setProgress({ error }) };
}

/** Accepts a file that is dropped anywhere on the page, and cells that are pasted anywhere but in a field. Returns
 * whether a file is being dragged over the page.
 * @param {(file: File) => void} read @param {(message: string) => void} refuse */
export function useDropping(read, refuse) {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    /** @param {FileList} files */
    const take = (files) => (files.length > 1 ? refuse(t("decks.one_file")) : read(files[0]));
    /** @param {DragEvent} event */
    const dragged = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop" && event.dataTransfer.files.length) take(event.dataTransfer.files);
    };
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
      addEventListener(type, dragged, options);
    addEventListener(
      "paste",
      ({ target, clipboardData }) => {
        if (!clipboardData || (target instanceof Element && target.closest("input, textarea"))) return;
        // Text is tried first, because Excel also copies a picture of the cells.
        const cells = clipboardData.getData("text/plain");
        if (cells.trim()) read(pasted(cells));
        else if (clipboardData.files.length) take(clipboardData.files);
      },
      options,
    );
    return () => listening.abort();
  }, []);
  return hovering;
}
