/** How a marker on the track is shown. A marker belongs to one player or, in a game with teams, to one team. */

/** @import { BestShotView } from "../../protocol.js" */
/** @import { RoomContext } from "../../room/context.js" */
import { h } from "../../lib/dom.js";
import { teamName } from "../../room/context.js";
import { avatar, seatName, teamAvatar } from "../../room/people.js";

/** @param {RoomContext} context @param {BestShotView} game @param {string} id */
export const markerAvatar = (context, game, id) => (game.teams ? teamAvatar(Number(id)) : avatar(context.seat(id)));

/** @param {RoomContext} context @param {BestShotView} game @param {string} id */
export const markerName = (context, game, id) =>
  game.teams ? h("span", { class: "name" }, teamName(Number(id))) : seatName(context, context.seat(id));

/** @param {RoomContext} context @param {BestShotView} game @param {string} id */
export const isMine = (context, game, id) =>
  !context.shared && context.mine.some((seat) => !seat.spectator && (game.teams ? String(seat.team) : seat.id) === id);
