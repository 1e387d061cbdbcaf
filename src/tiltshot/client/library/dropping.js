/** Takes in files that are dropped on the page, and text that is pasted on it. */

import { useEffect, useRef, useState } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** @param {string} cells */
export const pasted = (cells) => new File([cells], `${t("decks.pasted")}.txt`);

/** Accepts a file that is dropped anywhere on the page, and cells that are pasted anywhere but in a field. Returns
 * whether a file is being dragged over the page.
 * @param {{read: (file: File) => void, refuse: (message: string) => void}} importer */
export function useDropping(importer) {
  const [hovering, setHovering] = useState(false);
  const latest = useRef(importer);
  latest.current = importer;
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    /** @param {FileList} files */
    const take = (files) =>
      files.length > 1 ? latest.current.refuse(t("decks.one_file")) : latest.current.read(files[0]);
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
        if (cells.trim()) latest.current.read(pasted(cells));
        else if (clipboardData.files.length) take(clipboardData.files);
      },
      options,
    );
    return () => listening.abort();
  }, []);
  return hovering;
}
