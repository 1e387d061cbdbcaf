/** HTTP requests to the server. */

import { refusalText } from "../lib/text.js";

export class Refused extends Error {
  /** @param {{code: string, reason?: string, detail?: string}} refusal */
  constructor(refusal) {
    super(refusalText(refusal));
    this.code = refusal.code;
    this.reason = refusal.reason;
    this.detail = refusal.detail ?? "";
  }
}

/** Sends a request and returns the reply's JSON. Every failure is thrown as a `Refused`.
 * @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function requestJson(method, path, body) {
  let reply, answer;
  try {
    reply = await fetch(path, { method, body: body instanceof Blob ? body : body && JSON.stringify(body) });
    answer = await reply.json();
  } catch {
    throw new Refused({ code: reply?.status === 413 ? "too_big" : "unreachable" });
  }
  if (!reply.ok) throw new Refused(answer);
  return answer;
}
