/** Keeps what a player has typed and not yet sent. A draft survives a reload, and is dropped when the card changes. */

/** @import { TiltView } from "../../protocol.js" */
/** @import { RoomContext } from "../../room/context.js" */
import { useEffect, useState } from "../../lib/dom.js";
import { readStored, writeStored } from "../../lib/storage.js";

/** @param {RoomContext} context @param {TiltView} game */
export function useDraft(context, game) {
  const card = `${context.room.code} ${game.category}\n`;
  const state = useState(() => {
    const kept = readStored("draft") ?? "";
    return kept.startsWith(card) ? kept.slice(card.length) : "";
  });
  useEffect(() => writeStored("draft", state[0] && card + state[0]), [state[0]]);
  return state;
}
