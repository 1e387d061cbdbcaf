/** One card of Best Shot, or one rally of Tilt, as it went. */

/** @import { Child } from "../lib/dom.js" */
/** @import { Lift, Player, Round } from "./types.js" */
import { icon, TEAM_ICONS } from "../art/icons.js";
import { ball, COLOURS } from "../art/pictures.js";
import { signed } from "../best-shot/reveal.js";
import { classes, h } from "../lib/dom.js";
import { initialOf } from "../lib/names.js";
import { seconds, t } from "../lib/text.js";
import { teamName } from "../room/table.js";
import { rulingOf } from "../tilt/status.js";

const UNFOLDED = 8;
const FATE_LOOKS = { upheld: "gain", undecided: "note", repetition: "loss", challenge: "loss" };

/** @param {Player | undefined} player @param {Child} [badge] */
export const playerTag = (player, badge) =>
  player &&
  h(
    "span",
    { class: "past-player" },
    h(
      "span",
      { class: `token team-${player.team ?? (Number(player.seat.slice(1)) + 7) % 8}` },
      player.team !== null
        ? icon(TEAM_ICONS[player.team], teamName(player.team))
        : h("span", { "aria-hidden": true }, player.bot ? icon("bot") : initialOf(player.name)),
    ),
    h("bdi", { class: "name" }, player.name),
    badge,
  );

/** A long list starts folded. @param {string} summary @param {Child[]} rows */
const folding = (summary, rows) =>
  rows.length > 0 &&
  h("details", { open: rows.length <= UNFOLDED }, h("summary", {}, summary), h("ol", { class: "past-moves" }, rows));

/** @param {Lift} lift @param {number} number @param {Map<string, Player>} seats */
export function liftReview({ card, stack }, number, seats) {
  const tosses = (/** @type {string} */ colour) => stack.filter((landing) => landing.colour === colour).length;
  return [
    h(
      "p",
      { class: "past-kicker" },
      t("shot.card", { number }),
      h(
        "span",
        {},
        stack.length ? t("history.right_of", { count: tosses(card.correct), total: stack.length }) : t("shot.no_balls"),
      ),
    ),
    h("h3", { dir: "auto" }, card.clue),
    h(
      "ul",
      { class: "past-choices" },
      COLOURS.map((colour, at) =>
        h(
          "li",
          {
            class: classes(colour === card.correct && "past-right"),
            style: { "--share": tosses(colour) / (stack.length || 1) },
          },
          ball(colour),
          h("bdi", {}, card.choices[at]),
          colour === card.correct && icon("check", t("shot.right")),
          h("strong", {}, tosses(colour)),
        ),
      ),
    ),
    card.explanation && h("p", { class: "note", dir: "auto" }, card.explanation),
    folding(
      t("history.tosses", { count: stack.length }),
      stack.map(({ seat, colour, after_ms, points, photo_finish, head_start_ms }) =>
        h(
          "li",
          {},
          playerTag(seats.get(seat), photo_finish && icon("camera", t("shot.photo_finish"))),
          ball(colour),
          head_start_ms
            ? h("small", { class: "note" }, t("history.head_start", { time: seconds(head_start_ms) }))
            : null,
          h("span", { class: "past-time" }, seconds(after_ms)),
          h("strong", { class: classes("past-points", points > 0 && "gain", points < 0 && "loss") }, signed(points)),
        ),
      ),
    ),
  ];
}

/** @param {Round} round @param {number} number @param {Map<string, Player>} seats */
export const roundReview = ({ category, winner, by, settled_by, verdict, rally, fates }, number, seats) => [
  h(
    "p",
    { class: "past-kicker" },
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
  folding(
    t("tilt.answers", { count: rally.length }),
    rally.map(({ seat, text, spare_ms }, at) =>
      h(
        "li",
        {},
        playerTag(seats.get(seat)),
        h(
          "span",
          { class: "past-said" },
          text ? h("bdi", {}, text) : h("span", { class: "note" }, t("history.aloud")),
          fates[at] !== "stood" && h("small", { class: FATE_LOOKS[fates[at]] }, t(`fate.${fates[at]}`)),
        ),
        h("span", { class: "past-time" }, spare_ms != null && t("history.spare", { time: seconds(spare_ms) })),
      ),
    ),
  ),
];
