/** The clue, appearing word by word at the announced room time, so every device shows each word together. */

/** @import { Reading } from "../protocol.js" */
/** @import { Table } from "../room/table.js" */
import { classes, h, useEffect } from "../lib/dom.js";
import { useMoments } from "../lib/hooks.js";
import { prefers } from "../lib/memory.js";
import { hush, say } from "../lib/read-aloud.js";

/** @param {string} clue */
export const lengthOf = (clue) =>
  clue.length > 330 ? "longest" : clue.length > 170 ? "longer" : clue.length > 105 ? "long" : "";

/** @param {{table: Table, clue: string, reading: Reading, whole: boolean}} props */
export function Clue({ table, clue, reading, whole }) {
  const words = clue.match(/\S{1,16}\s*/gu) ?? [];
  const pace = reading.on_screen && !whole ? (reading.ends_at - reading.starts_at) / words.length : 0;
  const moments = words.map((_, index) => reading.starts_at + index * pace);
  const now = useMoments(table.session, moments);
  const speaking = now >= reading.starts_at && pace > 0 && !table.room.pause;
  useEffect(() => {
    if (!speaking || !table.sounds || !prefers("read_aloud", false)) return;
    say(clue);
    return hush;
  }, [speaking]);
  return h(
    "p",
    { class: classes("clue", lengthOf(clue)), dir: "auto", "aria-hidden": true },
    words.map((word, index) => h("span", { class: now >= moments[index] ? "" : "unsaid" }, word)),
  );
}
