/** Carries the menu's choices to the other address in its fragment. Loading this module takes in those that came. */

import { readStored, writeStored } from "../lib/storage.js";

const CARRIED = ["language", "sound", "read_aloud", "buzz", "keys", "flick"];

/** Those that were chosen at this address, by name. */
export const chosenPreferences = () =>
  Object.fromEntries(CARRIED.map((name) => [name, readStored(name)]).filter(([, value]) => value !== null));

for (const [name, value] of new URLSearchParams(location.hash.slice(1))) {
  if (CARRIED.includes(name)) writeStored(name, value);
}
