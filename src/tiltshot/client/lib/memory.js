/** What this browser keeps. Where storage is forbidden, it is kept until the page closes. */

/** @type {Map<string, string>} */
const thisPage = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return thisPage.get(key) ?? localStorage.getItem(`tiltshot:${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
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
  const token = recall(`${as}:${code}`) ?? newToken();
  remember(`${as}:${code}`, token);
  return token;
}

/** @typedef {"sound" | "read_aloud" | "buzz" | "keys" | "flick" | `microphone ${string}`} Preference */

/** A microphone that was on in one room is not on in the next. */
export const MICROPHONE = /** @type {const} */ (`microphone ${location.pathname}`);

/** @param {Preference} name @param {boolean} byDefault */
export const prefers = (name, byDefault) => (recall(name) ?? String(byDefault)) === "true";
