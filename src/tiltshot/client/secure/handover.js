/** Moves a seat between the HTTP and HTTPS addresses, which have separate localStorage. A token must never appear in a
 * URL, so the URL carries a ticket that can be exchanged for the token once. */

/** @import { Refused } from "../connection/api.js" */
import { requestJson } from "../connection/api.js";
import { writeStored } from "../lib/storage.js";
import { chosenPreferences } from "./preferences.js";

/** Returns this page's address with another protocol and port.
 * @param {"http:" | "https:"} protocol @param {number} port */
export const addressOn = (protocol, port) => `${protocol}//${location.hostname}:${port}${location.pathname}`;

/** @param {"http:" | "https:"} protocol @param {number} port @param {string} token */
export async function handOverTo(protocol, port, token) {
  const { ticket } = await requestJson("POST", "api/handover", { token });
  location.assign(`${addressOn(protocol, port)}#${new URLSearchParams({ ticket, ...chosenPreferences() })}`);
}

/** Trades the ticket in this page's address, if it has one, for its token.
 * @param {string} key where to store the token @returns {Promise<Refused | void>} the refusal, if there was one */
export async function claimHandover(key) {
  const ticket = new URLSearchParams(location.hash.slice(1)).get("ticket");
  if (!ticket) return;
  history.replaceState(null, "", location.pathname);
  return requestJson("POST", "api/handover/claim", { ticket }).then(
    ({ token }) => writeStored(key, token),
    (refusal) => refusal,
  );
}
