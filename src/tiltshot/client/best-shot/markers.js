/** A marker is a player's or a team's. */

/** @import { BestShotView } from "../protocol.js" */
/** @import { Table } from "../room/table.js" */
import { h } from "../lib/dom.js";
import { nameOf, teamToken, token } from "../room/people.js";
import { teamName } from "../room/table.js";

/** @param {Table} table @param {BestShotView} game @param {string} id */
export const markerToken = (table, game, id) => (game.teams ? teamToken(Number(id)) : token(table.seat(id)));

/** @param {Table} table @param {BestShotView} game @param {string} id */
export const markerName = (table, game, id) =>
  game.teams ? h("span", { class: "name" }, teamName(Number(id))) : nameOf(table, table.seat(id));

/** @param {Table} table @param {BestShotView} game @param {string} id */
export const isMine = (table, game, id) =>
  !table.shared && table.mine.some((seat) => !seat.spectator && (game.teams ? String(seat.team) : seat.id) === id);
