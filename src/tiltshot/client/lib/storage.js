/** What this browser keeps. Where storage is forbidden, it is kept until the page closes. */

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

/** `randomUUID` needs HTTPS; `getRandomValues` does not. */
export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** One browser can be a room's screen and one of its players, each under its own token.
 * @param {"host" | "seat"} as @param {string} code */
export function tokenFor(as, code) {
  const token = readStored(`${as}:${code}`) ?? newToken();
  writeStored(`${as}:${code}`, token);
  return token;
}

/** @typedef {"sound" | "read_aloud" | "buzz" | "keys" | "flick" | `microphone ${string}`} Preference */

/** A microphone that was on in one room is not on in the next. */
export const MICROPHONE_ON = /** @type {const} */ (`microphone ${location.pathname}`);

/** @param {Preference} name @param {boolean} byDefault */
export const prefers = (name, byDefault) => (readStored(name) ?? String(byDefault)) === "true";
