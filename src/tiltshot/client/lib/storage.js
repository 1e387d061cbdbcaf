/** Values that are kept in localStorage. If the browser forbids storage, they last until the page closes. */

/** @type {Map<string, string>} */
const thisPage = new Map();

/** @param {string} key */
export function readStored(key) {
  try {
    return thisPage.get(key) ?? localStorage.getItem(`tiltshot:${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function writeStored(key, value) {
  thisPage.set(key, value);
  try {
    localStorage.setItem(`tiltshot:${key}`, value);
  } catch {}
}

/** Makes a secret token. This uses `getRandomValues` because `randomUUID` needs HTTPS. */
export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Returns this browser's token for a room, and makes one if there is none. One browser can be both a room's screen and
 * one of its players, so each role has its own token.
 * @param {"host" | "seat"} as @param {string} code */
export function tokenFor(as, code) {
  const token = readStored(`${as}:${code}`) ?? newToken();
  writeStored(`${as}:${code}`, token);
  return token;
}

/** @typedef {"sound" | "read_aloud" | "buzz" | "keys" | "flick" | `microphone ${string}`} Preference */

/** The preference for whether the microphone is on. Its key includes the page's path, so each room starts with it
 * off. */
export const MICROPHONE_ON = /** @type {const} */ (`microphone ${location.pathname}`);

/** @param {Preference} name @param {boolean} byDefault */
export const prefers = (name, byDefault) => (readStored(name) ?? String(byDefault)) === "true";
