/** Tilt's part of the page that reviews a finished game. */

/** @import { Player } from "../../history/types.js" */
/** @import { RoundView } from "../../protocol.js" */
/** @import { HistoryParts } from "../interface.js" */
import { icon, TEAM_ICONS } from "../../art/icons.js";
import { bestTime, foldedList, playerTag } from "../../history/review-parts.js";
import { h } from "../../lib/dom.js";
import { seconds, t } from "../../lib/text.js";
import { teamName } from "../../room/context.js";
import { rulingOf } from "./status.js";

/** One round, as the server's review has it.
 * @typedef {object} Round
 * @property {string} category
 * @property {number | null} winner
 * @property {RoundView["by"]} by
 * @property {RoundView["settled_by"]} settled_by
 * @property {RoundView["verdict"]} verdict
 * @property {{seat: string, team: number, text?: string, spare_ms?: number, called?: "challenge" | "repetition",
 *   caller?: string}[]} rally
 * @property {("stood" | keyof typeof FATE_LOOKS)[]} fates what became of each answer in the rally */

const FATE_LOOKS = { upheld: "gain", undecided: "note", repetition: "loss", challenge: "loss" };

/** @param {Round} round @param {number} number @param {Map<string, Player>} seats */
const drawRound = ({ category, winner, by, settled_by, verdict, rally, fates }, number, seats) => [
  h(
    "p",
    { class: "history-kicker" },
    t("history.round", { number }),
    winner !== null &&
      h(
        "span",
        { class: `team-label team-${winner}` },
        icon(TEAM_ICONS[winner]),
        t("history.round_to", { team: teamName(winner) }),
      ),
  ),
  h("h3", { dir: "auto" }, category),
  h(
    "p",
    { class: "note" },
    by === "contest" && `${rulingOf(rally[rally.length - 1], verdict, (id) => seats.get(id)?.name ?? "…")} `,
    settled_by ? t(`tilt.by.${settled_by}`) : t(`ended.${winner === null && by === "contest" ? "undecided" : by}`),
  ),
  foldedList(
    t("card.answers", { count: rally.length }),
    rally.map(({ seat, text, spare_ms }, at) =>
      h(
        "li",
        {},
        playerTag(seats.get(seat)),
        h(
          "span",
          { class: "history-said" },
          text ? h("bdi", {}, text) : h("span", { class: "note" }, t("history.aloud")),
          fates[at] !== "stood" && h("small", { class: FATE_LOOKS[fates[at]] }, t(`fate.${fates[at]}`)),
        ),
        h("span", { class: "history-time" }, spare_ms != null && t("history.spare", { time: seconds(spare_ms) })),
      ),
    ),
  ),
];

/** @type {HistoryParts<Round>} */
export const history = {
  columns: () => [
    [t("column.rounds_won"), ({ player }) => player.score],
    [t("column.stood"), ({ right }) => right],
    [t("column.fell"), ({ wrong }) => wrong],
    [t("column.closest"), bestTime],
  ],
  plays: (review) => /** @type {Round[]} */ (review.rounds),
  drawPlay: drawRound,
};
