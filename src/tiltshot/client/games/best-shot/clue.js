/** The clue. Its words appear one by one at times that the server sets, so that all devices show each word together. */

import { speak, stopSpeaking } from "../../audio/read-aloud.js";
/** @import { ClueTiming } from "../../protocol.js" */
/** @import { RoomContext } from "../../room/context.js" */
import { sizedText } from "../../cards/clues.js";
import { h, useEffect } from "../../lib/dom.js";
import { useRoomTime } from "../../lib/hooks.js";
import { prefers } from "../../lib/storage.js";

/** @param {{context: RoomContext, clue: string, reading: ClueTiming, whole: boolean}} props */
export function Clue({ context, clue, reading, whole }) {
  const words = clue.match(/\s*\S{1,16}\s*/gu) ?? [];
  const pace = reading.on_screen && !whole ? (reading.ends_at - reading.starts_at) / words.length : 0;
  const moments = words.map((_, index) => reading.starts_at + index * pace);
  const now = useRoomTime(context.session, moments);
  const speaking = now >= reading.starts_at && pace > 0 && !context.room.pause;
  useEffect(() => {
    if (!speaking || !context.sounds || !prefers("read_aloud", false)) return;
    speak(clue);
    return stopSpeaking;
  }, [speaking]);
  return h(
    "p",
    { ...sizedText("clue", clue), "aria-hidden": true },
    words.map((word, index) => h("span", { class: now >= moments[index] ? "" : "unsaid" }, word)),
  );
}
