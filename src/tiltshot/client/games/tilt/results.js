/** Tilt's part of the results screen. */

/** @import { TiltView } from "../../protocol.js" */
/** @import { ResultParts } from "../interface.js" */
import { t } from "../../lib/text.js";
import { teamName } from "../../room/context.js";
import { teamRow, winnersNamed } from "../../room/standings.js";

/** @type {ResultParts<TiltView>} */
export const results = {
  outcome: (context, { winner, wins }) => ({
    won: winner != null,
    title: winner == null ? t("results.nobody") : t("results.team_wins", { team: teamName(winner) }),
    note: winnersNamed(context),
    rows: wins.map((score, team) => teamRow(context, team, score)),
  }),
  highlightIcons: { closest_save: "clock", longest_rally: "repeat", most_answers: "words" },
  mayHaveNewAnswers: ({ mode }) => mode !== "shout",
};
