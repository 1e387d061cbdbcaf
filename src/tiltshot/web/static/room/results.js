/** The winner, the game's best moments, the evening so far, and what to play next. */

/** @import { BestShotView, Highlight, TiltView } from "../protocol.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { IconName } from "../art/icons.js" */
/** @import { Table } from "./table.js" */
import { icon } from "../art/icons.js";
import { isMine, markerName, markerToken } from "../best-shot/markers.js";
import { classes, h, upTo, useEffect, useRef } from "../lib/dom.js";
import { listed, seconds, t } from "../lib/text.js";
import { button } from "../ui/widgets.js";
import { nameOf, teamToken, token } from "./people.js";
import { teamName } from "./table.js";

const ROWS = 5;
/** @type {Record<Highlight["kind"], IconName>} */
const HIGHLIGHT_ICONS = {
  fastest_toss: "bolt",
  most_correct: "check",
  closest_save: "clock",
  longest_rally: "repeat",
  most_answers: "words",
};

/** @typedef {{token: Child, name: Child, score: number, mine: boolean, won?: boolean}} Row */

/** @param {{table: Table, game: TiltView | BestShotView}} props */
export function Results({ table, game }) {
  const { room } = table;
  // The chosen decks may hold no cards for the other game. Its lobby says so, beside the settings that mend it.
  const { refusal } = table.session;
  const earlier = useRef(refusal);
  useEffect(() => {
    if (refusal !== earlier.current && refusal?.code.startsWith("no_") && refusal.command === "start")
      table.configure({ game: otherGame(table) });
  }, [refusal]);
  const { title, note, rows, won } = game.game === "tilt" ? ofTilt(table, game) : ofBestShot(table, game);
  const evening = table.seated
    .filter((seat) => !seat.spectator || seat.wins)
    .map((seat) => ({
      token: token(seat),
      name: nameOf(table, seat),
      score: seat.wins ?? 0,
      mine: table.isMe(seat.id),
    }));
  return h(
    "div",
    { class: "results", tabIndex: 0 },
    won && confetti(),
    h(
      "div",
      { class: "winner", role: "status" },
      icon(won ? "sport" : "flag"),
      h("h2", {}, title),
      note && h("p", {}, note),
    ),
    h(
      "div",
      { class: "panels" },
      standings(t("results.final"), rows),
      room.highlights &&
        h(
          "section",
          {},
          h("h3", {}, t("results.highlights")),
          h(
            "ul",
            { class: "highlights" },
            room.highlights.map((each) => highlight(table, each)),
          ),
        ),
      (room.games_played ?? 0) > 1 && standings(t("results.evening", { count: room.games_played ?? 0 }), evening),
    ),
    table.host ? nextUp(table) : h("p", { class: "note" }, t("results.waiting")),
  );
}

/** @param {Table} table @param {TiltView} game */
function ofTilt(table, { winner, wins, orders }) {
  const names = winner == null ? [] : orders[winner].map((id) => table.name(id));
  return {
    won: winner != null,
    title: winner == null ? t("results.nobody") : t("results.team_wins", { team: teamName(winner) }),
    note: names.length <= 6 && listed(names),
    rows: [0, 1].map((team) => ({
      token: teamToken(team),
      name: h("span", { class: "name" }, teamName(team)),
      score: wins[team],
      mine: orders[team].some((id) => table.isMe(id)),
    })),
  };
}

/** @param {Table} table @param {BestShotView} game */
function ofBestShot(table, game) {
  const winners = game.winners ?? [];
  const names = winners.map((id) => (game.teams ? teamName(Number(id)) : table.name(id)));
  const alone = () =>
    game.teams
      ? t("results.team_wins", { team: names[0] })
      : table.isMe(winners[0])
        ? t("results.you_win")
        : t("results.wins", { name: names[0] });
  return {
    won: winners.length > 0,
    title: winners.length === 1 ? alone() : t(winners.length ? "results.tie" : "results.nobody"),
    note: game.won_by_first_ball ? t("results.first_ball") : winners.length > 1 && winners.length <= 6 && listed(names),
    rows: game.markers.map(({ id, score }) => ({
      token: markerToken(table, game, id),
      name: markerName(table, game, id),
      score,
      mine: isMine(table, game, id),
      won: winners.includes(id),
    })),
  };
}

/** The first few, and the viewer wherever they came. @param {string} title @param {Row[]} rows */
function standings(title, rows) {
  const rank = (/** @type {Row} */ row) => row.score + (row.won ? 1 : 0);
  const ranked = [...rows].sort((a, b) => rank(b) - rank(a));
  return h(
    "section",
    {},
    h("h3", {}, title),
    h(
      "ol",
      { class: "standings" },
      ranked.map(
        (row, index) =>
          (index < ROWS || row.mine) &&
          h(
            "li",
            { class: classes(row.mine && "me") },
            h("span", { class: "place" }, ranked.findIndex((other) => rank(other) === rank(row)) + 1),
            row.token,
            row.name,
            h("strong", {}, row.score),
          ),
      ),
    ),
  );
}

/** @param {Table} table @param {Highlight} highlight */
function highlight(table, { kind, value, seat, about = "" }) {
  const detail = t(`highlight.${kind}.detail`, { name: table.name(seat), time: seconds(value), count: value, about });
  return h("li", {}, icon(HIGHLIGHT_ICONS[kind]), h("p", {}, h("strong", {}, t(`highlight.${kind}`)), detail));
}

/** @param {Table} table */
const otherGame = (table) => (table.room.game === "tilt" ? "best-shot" : "tilt");

/** @param {Table} table */
function nextUp(table) {
  const other = otherGame(table);
  return h(
    "div",
    { class: "buttons" },
    button(t("results.rematch"), () => table.send({ type: "start" }), { look: "gold large", icon: "repeat" }),
    button(t("results.other", { game: t(`game.${other}`) }), () => table.send({ type: "start", game: other }), {
      look: "mint large",
    }),
    button(t("results.lobby"), () => table.send({ type: "to_lobby" }), { icon: "sliders" }),
    table.host?.owner &&
      h("a", { class: "button", href: "history/latest", target: "_blank" }, icon("stories"), t("results.review")),
    table.host?.owner &&
      table.view.game?.game === "tilt" &&
      table.view.game.mode !== "shout" &&
      h("a", { class: "button", href: "history/latest#answers", target: "_blank" }, icon("words"), t("results.keep")),
  );
}

const confetti = () =>
  h(
    "div",
    { class: "confetti", "aria-hidden": true },
    upTo(48).map((nth) =>
      h("i", { class: `team-${nth % 8}`, style: { left: `${(nth * 61.8) % 100}%`, "--nth": (nth * 7) % 24 } }),
    ),
  );
