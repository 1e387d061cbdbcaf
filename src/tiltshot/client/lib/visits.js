/** The rooms that this browser has been in lately, as a player or as the host, so that it can find its way back. */

/** @import { Role } from "../room/context.js" */
import { readStored, writeStored } from "./storage.js";

const ROOM_KEPT_MS = 24 * 3600 * 1000;
const MAX_VISITS = 3;

/** @param {Role} role @param {string} code */
const pathOf = (role, code) => `${role === "player" ? "." : role}/${code}`;

/** Returns the visits, newest first. Each is stored as a line that holds the room's path and the time of the visit. */
export const visits = () =>
  (readStored("last") ?? "")
    .split("\n")
    .map((line) => line.split(" "))
    .filter(([, at]) => Date.now() - Number(at) < ROOM_KEPT_MS)
    .map(([path, at]) => ({ path, at, code: path.split("/")[1], hosting: !path.startsWith(".") }));

/** @param {Role} role @param {string} code */
export const hasVisited = (role, code) => visits().some(({ path }) => path === pathOf(role, code));

/** @param {Role} role @param {string} code @param {boolean} open false once the room has closed */
export function noteVisit(role, code, open) {
  const others = visits().filter((visit) => (open ? visit.path !== pathOf(role, code) : visit.code !== code));
  const lines = others.map(({ path, at }) => `${path} ${at}`);
  if (open) lines.unshift(`${pathOf(role, code)} ${Date.now()}`);
  writeStored("last", lines.slice(0, MAX_VISITS).join("\n"));
}
