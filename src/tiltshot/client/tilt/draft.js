/** What a player has typed and not yet sent. It outlasts a reload, and ends with its card. */

/** @import { TiltView } from "../protocol.js" */
/** @import { Table } from "../room/table.js" */
import { useEffect, useState } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";

/** @param {Table} table @param {TiltView} game */
export function useDraft(table, game) {
  const card = `${table.room.code} ${game.category}\n`;
  const state = useState(() => {
    const kept = recall("draft") ?? "";
    return kept.startsWith(card) ? kept.slice(card.length) : "";
  });
  useEffect(() => remember("draft", state[0] && card + state[0]), [state[0]]);
  return state;
}
