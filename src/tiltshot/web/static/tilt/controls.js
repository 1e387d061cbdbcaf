/** What a player can do at this moment of Tilt. */

/** @import { TiltView } from "../protocol.js" */
/** @import { Table } from "../room/table.js" */
import { icon } from "../art/icons.js";
import { classes, h, last } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { useBuzz } from "../room/cues.js";
import { tag, teamLabel } from "../room/people.js";
import { button } from "../ui/widgets.js";
import { faceDown } from "./cards.js";
import { Pad, Typing } from "./rally-controls.js";
import { callOf } from "./status.js";

/** @param {{table: Table, game: TiltView}} props */
export function TiltControls({ table, game }) {
  useBuzz(table.holds(game.player) && game.turn, 70);
  const { phase, orders, player } = game;
  /** For each team that plays on this device, the seat that acts for it now. */
  const sides = [0, 1].flatMap((team) => {
    const own = orders[team].filter((id) => table.holds(id));
    const seat = own.find((id) => id === player || id === game.on_deck) ?? own[0];
    return seat ? [{ team, seat }] : [];
  });
  const picking = phase === "picking" && table.holds(player) && !table.big;
  const ordering = sides.length > 0 && !picking && (phase === "picking" || phase === "result");
  const typist = game.mode === "type" && (sides.find(({ seat }) => seat === player) ?? sides[0]);

  function controls() {
    if (phase === "contest") return ballots(table, game);
    if (!table.mine.length) return null;
    if (!sides.length) return idle(t(table.mine[0].spectator ? "spectating" : "tilt.next_round"));
    if (picking) return faceDown(table, game, true);
    if (typist && !ordering) return null;
    return h(
      "div",
      { class: "sides" },
      sides.map((side) =>
        ordering
          ? order(table, game, side.team, side.seat)
          : h(Pad, { key: side.team, table, game, ...side, paired: sides.length > 1 }),
      ),
    );
  }

  const content = controls();
  if (!content && !table.mine.length) return null;
  return h(
    "section",
    {
      class: classes(`controls in-${phase}`, ordering && "ordering"),
      "aria-label": t("controls"),
    },
    content,
    typist && h(Typing, { key: "typing", table, game, ...typist }),
  );
}

/** @param {string} words */
const idle = (words) => h("p", { class: "idle" }, words);

/** Between rounds, a team may change its order.
 * @param {Table} table @param {TiltView} game @param {number} team @param {string} seat */
function order(table, { orders }, team, seat) {
  const ids = orders[team];
  /** @param {number} index */
  const promote = (index) =>
    table.send({
      type: "reorder",
      seat,
      order: [...ids.slice(0, index - 1), ids[index], ids[index - 1], ...ids.slice(index + 1)],
    });
  return h(
    "div",
    { class: `order team-${team}`, tabIndex: 0 },
    h("h2", {}, teamLabel(team), h("small", {}, t("tilt.order"))),
    h(
      "ol",
      {},
      ids.map((id, index) =>
        h(
          "li",
          { key: id },
          h("span", { class: "place" }, index + 1),
          tag(table, { ...table.seat(id), team }, { inTeam: true }),
          index > 0 &&
            button(t("tilt.earlier", { name: table.name(id) }), () => promote(index), { icon: "up", bare: true }),
        ),
      ),
    ),
  );
}

/** @param {Table} table @param {TiltView} game */
function ballots(table, game) {
  const voters = table.mine.filter(({ id }) => {
    const hand = table.view.hands[id];
    return hand?.game === "tilt" && hand.may_vote;
  });
  /** @param {string} id */
  const teamOf = (id) => game.orders.findIndex((ids) => ids.includes(id));
  const papers = new Map(voters.map(({ id }) => [game.jury === "teams" ? teamOf(id) : id, id]));
  if (game.jury === "host" && table.host) return ballot(table, game, null, null);
  if (!papers.size) return table.mine.length ? idle(t("tilt.vote.waiting")) : null;
  const heading = (/** @type {string} */ id) =>
    table.shared && (game.jury === "teams" ? teamLabel(teamOf(id)) : table.name(id));
  return h(
    "div",
    { class: "sides" },
    [...papers.values()].map((id) => ballot(table, game, id, heading(id))),
  );
}

/** @param {Table} table @param {TiltView} game @param {string | null} seat @param {import("../lib/dom.js").Child} whose */
function ballot(table, game, seat, whose) {
  const call = callOf(game) ?? "challenge";
  const answered = last(game.recent)?.team ?? 0;
  /** @param {number | null} right */
  const vote = (right) => () => table.send({ type: "vote", seat, turn: game.turn, right });
  /** @param {number} team @param {boolean} stands */
  const choice = (team, stands) =>
    h(
      "button",
      { class: classes("verdict", `team-${team}`), onClick: vote(team) },
      h("strong", {}, icon(stands ? "check" : "close"), t(`tilt.vote.${call}.${stands ? "stands" : "falls"}`)),
      h("span", {}, t("tilt.vote.round_to"), " ", teamLabel(team)),
    );
  return h(
    "div",
    { class: "ballot", key: seat },
    h("h2", {}, whose, " ", t(`tilt.vote.${call}`)),
    choice(answered, true),
    choice(1 - answered, false),
    game.jury !== "teams" && button(t(seat ? "tilt.vote.abstain" : "tilt.vote.replay"), vote(null), { look: "quiet" }),
  );
}
