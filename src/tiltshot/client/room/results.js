/** The winner, the game's best moments, the evening so far, and what to play next. */

/** @import { BestShotView, Highlight, TiltView } from "../protocol.js" */
/** @import { Row } from "./standings.js" */
/** @import { IconName } from "../art/icons.js" */
/** @import { Table } from "./table.js" */
import { icon } from "../art/icons.js";
import { h, upTo, useEffect, useRef } from "../lib/dom.js";
import { listed, seconds, t } from "../lib/text.js";
import { button } from "../ui/widgets.js";
import { nameOf, teamToken, token } from "./people.js";
import { Standings } from "./standings.js";
import { teamName } from "./table.js";

const NAMED = 6;
/** @type {Record<Highlight["kind"], IconName>} */
const HIGHLIGHT_ICONS = {
  fastest_toss: "bolt",
  most_correct: "check",
  closest_save: "clock",
  longest_rally: "repeat",
  most_answers: "words",
};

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
  const evening = room.seats
    .filter((seat) => seat.wins || !(seat.spectator || seat.gone))
    .map((seat) => personRow(table, seat.id, seat.wins ?? 0));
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
      h(Standings, { title: t("results.final"), rows }),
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
      (room.games_played ?? 0) > 1 &&
        h(Standings, { title: t("results.evening", { count: room.games_played ?? 0 }), rows: evening }),
    ),
    table.host ? nextUp(table) : h("p", { class: "note" }, t("results.waiting")),
  );
}

/** @param {Table} table @param {string} id @param {number} score @returns {Row} */
function personRow(table, id, score) {
  const seat = table.seat(id);
  const left = seat.gone && !seat.banned && h("small", {}, t("results.left"));
  return { token: token(seat), name: [nameOf(table, seat), left], score, mine: table.isMe(id) };
}

/** @param {Table} table @param {number} team @param {number} score @returns {Row} */
const teamRow = (table, team, score) => ({
  token: teamToken(team),
  name: h("span", { class: "name" }, teamName(team)),
  score,
  mine: table.room.results?.some((result) => result.team === team && table.isMe(result.seat)) ?? false,
});

/** The people who won, as the standings and the history have them. @param {Table} table */
const winnersNamed = (table) =>
  table.listed(table.room.results?.filter(({ won }) => won).map(({ seat }) => seat) ?? [], NAMED);

/** @param {Table} table @param {TiltView} game */
const ofTilt = (table, { winner, wins }) => ({
  won: winner != null,
  title: winner == null ? t("results.nobody") : t("results.team_wins", { team: teamName(winner) }),
  note: winnersNamed(table),
  rows: wins.map((score, team) => teamRow(table, team, score)),
});

/** @param {Table} table @param {BestShotView} game */
function ofBestShot(table, { winners = [], teams, markers, won_by_first_ball }) {
  const teamNames = teams ? winners.map((id) => teamName(Number(id))) : [];
  const alone = () =>
    teams
      ? t("results.team_wins", { team: teamNames[0] })
      : table.isMe(winners[0])
        ? t("results.you_win")
        : t("results.wins", { name: table.name(winners[0]) });
  const who = teamNames.length > 1 ? listed(teamNames, Infinity) : (teams || winners.length > 1) && winnersNamed(table);
  return {
    won: winners.length > 0,
    title: winners.length === 1 ? alone() : t(winners.length ? "results.tie" : "results.nobody"),
    note: won_by_first_ball ? t("results.first_ball") : who,
    rows: markers.map(({ id, score }) => ({
      ...(teams ? teamRow(table, Number(id), score) : personRow(table, id, score)),
      won: winners.includes(id),
    })),
  };
}

/** @param {Table} table @param {Highlight} highlight */
function highlight(table, { kind, value, seat, tied = [], about = "" }) {
  const name =
    tied.length > 1 ? t("highlight.level", { count: tied.length + 1 }) : table.listed([seat ?? "", ...tied], 2);
  const detail = t(`highlight.${kind}.detail`, { name, time: seconds(value), count: value, about });
  return h("li", {}, icon(HIGHLIGHT_ICONS[kind]), h("p", {}, h("strong", {}, t(`highlight.${kind}`)), detail));
}

/** @param {Table} table */
const otherGame = (table) => (table.room.game === "tilt" ? "best-shot" : "tilt");

/** @param {Table} table */
function nextUp(table) {
  const other = otherGame(table);
  const review = table.host?.history_id && `history/${table.host.history_id}`;
  return h(
    "div",
    { class: "buttons" },
    button(t("results.rematch"), () => table.send({ type: "start" }), { look: "gold large", icon: "repeat" }),
    button(t("results.other", { game: t(`game.${other}`) }), () => table.send({ type: "start", game: other }), {
      look: "mint large",
    }),
    button(t("results.lobby"), () => table.send({ type: "to_lobby" }), { icon: "sliders" }),
    review && h("a", { class: "button", href: review, target: "_blank" }, icon("stories"), t("results.review")),
    review &&
      table.view.game?.game === "tilt" &&
      table.view.game.mode !== "shout" &&
      h("a", { class: "button", href: `${review}#answers`, target: "_blank" }, icon("words"), t("results.keep")),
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
