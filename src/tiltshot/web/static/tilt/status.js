/** What is happening, in a sentence. */

/** @import { TiltView } from "../protocol.js" */
/** @import { Table } from "../room/table.js" */
import { last } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { teamName } from "../room/table.js";

/** The call that the player on turn must meet. @param {TiltView} game */
export const callOf = (game) => last(game.recent)?.called ?? null;

/** @param {Table} table @param {TiltView} game */
export function statusOf(table, game) {
  const { phase, player, result } = game;
  if (result?.winner != null) return t(`tilt.by.${result.settled_by ?? "ball"}`);
  if (result) return t(result.by === "skip" ? "tilt.skipped" : "tilt.undecided");
  if (phase === "contest") return t(`tilt.jury.${game.jury ?? "teams"}`);
  if (!player) return t("tilt.team_away", { team: teamName(game.team) });
  const moment = phase === "picking" ? "pick" : phase === "opening" ? "open" : callOf(game) ? "called" : "turn";
  return table.isMe(player) ? t(`tilt.you.${moment}`) : t(`tilt.they.${moment}`, { name: table.name(player) });
}

/** @param {TiltView} game */
export function resultOf({ result, practice }) {
  if (result?.winner == null) return t("tilt.replay");
  return t(practice ? "tilt.practice_won" : "tilt.round_won", { team: teamName(result.winner) });
}
