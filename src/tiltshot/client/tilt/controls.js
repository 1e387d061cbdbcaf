/** What a player can do at this moment of Tilt. */

/** @import { TiltView } from "../protocol.js" */
/** @import { Table } from "../room/table.js" */
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { useBuzz } from "../room/cues.js";
import { tag, teamLabel } from "../room/people.js";
import { button } from "../ui/widgets.js";
import { ballots } from "./ballots.js";
import { faceDown } from "./cards.js";
import { Pad, Typing } from "./rally-controls.js";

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
    if (!sides.length) return idle(t(table.mine[0].spectator ? "tilt.spectating" : "tilt.next_round"));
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
