/** Turns new facts into sound. A view carries the last few, so a skipped view loses none. */

/** @import { Fact } from "../protocol.js" */
/** @import { Table } from "./table.js" */
import { useEffect, useRef } from "../lib/dom.js";
import { prefers } from "../lib/memory.js";
import { SOUNDS } from "../lib/sound.js";

/** @type {Partial<Record<Fact["kind"], keyof typeof SOUNDS>>} */
const SOUND_OF = {
  joined: "pop",
  picked: "flip",
  tilted: "clack",
  repetition: "call",
  challenge: "call",
  contested: "gavel",
  round_won: "drop",
  tossed: "swirl",
  lifted: "lift",
  finished: "fanfare",
};

/** @param {Table} table */
export function useCues(table) {
  const { facts, last_fact } = table.view;
  const heard = useRef(last_fact);
  useEffect(() => {
    const fresh = facts.slice(Math.max(0, facts.length - (last_fact - heard.current)));
    heard.current = last_fact;
    for (const sound of new Set(fresh.map((fact) => SOUND_OF[fact.kind]))) if (sound) play(table, sound);
  }, [last_fact]);
}

/** @param {Table} table @param {keyof typeof SOUNDS} sound */
export const play = (table, sound) => table.sounds && SOUNDS[sound]();

/** Vibrates each time that `key` becomes something new. @param {unknown} key @param {number | number[]} pattern */
export function useBuzz(key, pattern) {
  useEffect(() => {
    if (key && prefers("buzz", true) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
  }, [key]);
}
