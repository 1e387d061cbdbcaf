/** How players and teams are shown. */

/** @import { SeatView } from "../protocol.js" */
/** @import { Table } from "./table.js" */
import { icon, TEAM_ICONS } from "../art/icons.js";
import { classes, h } from "../lib/dom.js";
import { initialOf, nameLabel } from "../lib/names.js";
import { t } from "../lib/text.js";
import { teamName } from "./table.js";

/** @param {Table} table @param {SeatView} seat */
export const nameOf = (table, seat) => nameLabel(seat.name, table.names);

/** @param {SeatView} seat @param {boolean} [inTeam] whether it takes its team's colour, or one of its own */
export const token = (seat, inTeam) =>
  h(
    "span",
    { class: `token team-${inTeam ? seat.team : (Number(seat.id.slice(1)) + 7) % 8}`, "aria-hidden": true },
    seat.bot ? icon("bot") : initialOf(seat.name),
  );

/** @param {number} team */
export const teamToken = (team) => h("span", { class: `token team-${team}` }, icon(TEAM_ICONS[team]));

/** @param {number} team */
export const teamLabel = (team) =>
  h("span", { class: `team-label team-${team}` }, icon(TEAM_ICONS[team]), teamName(team));

/** @param {Table} table @param {SeatView} seat */
export const badges = (table, seat) => [
  table.room.host === seat.id && icon("crown", t("badge.host")),
  seat.spectator && icon("eye", t("badge.spectator")),
  seat.extra_time && icon("clock", t("seat.extra_time")),
  seat.away && icon("away", t("badge.away")),
  table.host?.poor?.includes(seat.id) && icon("weak", t("badge.poor")),
];

/** A player's name tag; a button, if there is something to do with it.
 * @param {Table} table @param {SeatView} seat @param {{inTeam?: boolean, look?: string | false, onClick?: () => void}} [options] */
export const tag = (table, seat, { inTeam, look, onClick } = {}) =>
  h(
    onClick ? "button" : "span",
    {
      class: classes("tag", look, seat.away && "away", table.isMe(seat.id) && "me"),
      onClick,
      "data-focus": onClick && seat.id,
    },
    token(seat, inTeam),
    nameOf(table, seat),
    badges(table, seat),
  );

/** @param {number} count */
export const andMore = (count) => count > 0 && h("li", { class: "more" }, t("more", { count }));
