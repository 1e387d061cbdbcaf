/** The pieces from which each game draws its part of a review. */

/** @import { Child } from "../lib/dom.js" */
/** @import { Player, Result } from "./types.js" */
import { icon, TEAM_ICONS } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { initialOf } from "../lib/names.js";
import { seconds } from "../lib/text.js";
import { teamName } from "../room/context.js";
import { ownColour } from "../room/people.js";

const MAX_UNFOLDED_ROWS = 8;

/** @param {Player | undefined} player @param {Child} [badge] */
export const playerTag = (player, badge) =>
  player &&
  h(
    "span",
    { class: "history-player" },
    h(
      "span",
      { class: `avatar team-${player.team ?? ownColour(player.seat)}` },
      player.team !== null
        ? icon(TEAM_ICONS[player.team], teamName(player.team))
        : h("span", { "aria-hidden": true }, player.bot ? icon("bot") : initialOf(player.name)),
    ),
    h("bdi", { class: "name" }, player.name),
    badge,
  );

/** A list under a heading that folds it away. A long list starts folded.
 * @param {string} summary @param {Child[]} rows */
export const foldedList = (summary, rows) =>
  rows.length > 0 &&
  h(
    "details",
    { open: rows.length <= MAX_UNFOLDED_ROWS },
    h("summary", {}, summary),
    h("ol", { class: "history-moves" }, rows),
  );

/** A player's best time, as a cell of the players' table. @param {Result} result */
export const bestTime = ({ best_ms }) => (best_ms === null ? "–" : seconds(best_ms));
