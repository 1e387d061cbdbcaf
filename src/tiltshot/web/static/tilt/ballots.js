/** Voting on a contested call. */

/** @import { Child } from "../lib/dom.js" */
/** @import { TiltView } from "../protocol.js" */
/** @import { Table } from "../room/table.js" */
import { icon } from "../art/icons.js";
import { classes, h, last } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { teamLabel } from "../room/people.js";
import { SHARED_KEYS, Shortcut } from "../ui/racing.js";
import { callOf } from "./status.js";

/** The ballots that this device has yet to cast. @param {Table} table @param {TiltView} game */
export function ballots(table, game) {
  if (game.jury === "host" && table.host) return ballot(table, game, null, null, SHARED_KEYS[0]);
  const voters = table.mine.filter(({ id }) => {
    const hand = table.view.hands[id];
    return hand?.game === "tilt" && hand.may_vote;
  });
  /** A team has one ballot between its players. Its place gives it keys that stay its own while others vote.
   * @param {string} id */
  const placeOf = (id) =>
    game.jury === "teams"
      ? game.orders.findIndex((ids) => ids.includes(id))
      : table.mine.findIndex((seat) => seat.id === id);
  const papers = [...new Map(voters.map(({ id }) => [placeOf(id), id]))].sort(([a], [b]) => a - b);
  if (!papers.length) return table.mine.length ? h("p", { class: "idle" }, t("tilt.vote.waiting")) : null;
  return h(
    "div",
    { class: "sides" },
    papers.map(([place, id]) =>
      table.shared
        ? ballot(table, game, id, game.jury === "teams" ? teamLabel(place) : table.name(id), SHARED_KEYS[place])
        : ballot(table, game, id, null, SHARED_KEYS[0]),
    ),
  );
}

/** @param {Table} table @param {TiltView} game @param {string | null} seat @param {Child} whose @param {string} keys */
function ballot(table, game, seat, whose, keys) {
  const call = callOf(game) ?? "challenge";
  const answered = last(game.recent)?.team ?? 0;
  /** @param {number | null} right @param {string} key @param {string} look @param {...Child} face */
  const choice = (right, key, look, ...face) => {
    const act = () => table.send({ type: "vote", seat, turn: game.turn, right });
    return h("button", { type: "button", class: look, onClick: act }, ...face, h(Shortcut, { keys: key, act }));
  };
  /** @param {number} team @param {boolean} stands */
  const verdict = (team, stands) =>
    choice(
      team,
      keys[stands ? 0 : 1],
      classes("verdict", `team-${team}`),
      h("strong", {}, icon(stands ? "check" : "close"), t(`tilt.vote.${call}.${stands ? "stands" : "falls"}`)),
      h("span", {}, t("tilt.vote.round_to"), " ", teamLabel(team)),
    );
  return h(
    "div",
    { class: "ballot", key: seat },
    h("h2", {}, whose, " ", t(`tilt.vote.${call}`)),
    verdict(answered, true),
    verdict(1 - answered, false),
    game.jury !== "teams" && choice(null, keys[2], "button quiet", t(seat ? "tilt.vote.abstain" : "tilt.vote.replay")),
  );
}
