/** Best Shot's part of the results screen. */

/** @import { BestShotView } from "../../protocol.js" */
/** @import { ResultParts } from "../interface.js" */
import { listed, t } from "../../lib/text.js";
import { teamName } from "../../room/context.js";
import { personRow, teamRow, winnersNamed } from "../../room/standings.js";

/** @type {ResultParts<BestShotView>} */
export const results = {
  outcome(context, { winners = [], teams, markers, won_by_first_ball }) {
    const teamNames = teams ? winners.map((id) => teamName(Number(id))) : [];
    const alone = () =>
      teams
        ? t("results.team_wins", { team: teamNames[0] })
        : context.isMe(winners[0])
          ? t("results.you_win")
          : t("results.wins", { name: context.name(winners[0]) });
    const who =
      teamNames.length > 1 ? listed(teamNames, Infinity) : (teams || winners.length > 1) && winnersNamed(context);
    return {
      won: winners.length > 0,
      title: winners.length === 1 ? alone() : t(winners.length ? "results.tie" : "results.nobody"),
      note: won_by_first_ball ? t("results.first_ball") : who,
      rows: markers.map(({ id, score }) => ({
        ...(teams ? teamRow(context, Number(id), score) : personRow(context, id, score)),
        won: winners.includes(id),
      })),
    };
  },
  highlightIcons: { fastest_toss: "bolt", most_correct: "check" },
};
