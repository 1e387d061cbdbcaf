/** What the host can do with one seat. */

/** @import { Adjust, SeatView } from "../protocol.js" */
/** @import { Table } from "./table.js" */
import { h, submitting, upTo, useState } from "../lib/dom.js";
import { t, why } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { button, field, oneOf, problem, SureButton, toggle } from "../ui/widgets.js";
import { teamLabel } from "./people.js";

/** @type {NonNullable<SeatView["bot"]>[]} */
export const STRENGTHS = ["easy", "medium", "hard"];

/** @param {Table} table */
function teamCount({ room, view }) {
  if (room.game === "tilt") return 2;
  const markers = view.game?.game === "best-shot" && view.game.teams ? view.game.markers : [];
  return room.setup?.settings.teams ?? Math.max(0, ...markers.map((marker) => Number(marker.id) + 1));
}

/** @param {{table: Table, seat: SeatView, onClose: () => void}} props */
export function SeatDialog({ table, seat, onClose }) {
  const [name, setName] = useState(seat.name);
  const [earlier, setEarlier] = useState(table.session.refusal);
  const { refusal } = table.session;
  /** @param {Omit<Adjust, "type" | "seat">} changes */
  const adjust = (changes) => {
    setEarlier(refusal);
    table.send({ type: "adjust", seat: seat.id, ...changes });
  };
  /** @param {"kick" | "ban"} type */
  const remove = (type) => {
    table.send({ type, seat: seat.id });
    onClose();
  };
  const teams = seat.spectator ? 0 : teamCount(table);
  const order = table.players.filter((other) => !teams || other.team === seat.team);
  const ahead = order[order.findIndex((other) => other.id === seat.id) - 1];
  const isRemote = !seat.bot && !(table.host?.owner && table.holds(seat.id));
  return h(
    Dialog,
    { title: table.name(seat.id), onClose },
    h(
      "form",
      { class: "inline", onSubmit: submitting(() => adjust({ name })) },
      field(t("seat.name"), name, setName, { autocomplete: "off", maxLength: 200 }),
      button(t("seat.rename"), null),
    ),
    problem(refusal && refusal !== earlier && why(refusal)),
    teams > 0 &&
      oneOf(
        t("seat.team"),
        upTo(teams).map((team) => [team, teamLabel(team)]),
        seat.team,
        (team) => adjust({ team }),
      ),
    seat.bot
      ? oneOf(
          t("seat.strength"),
          STRENGTHS.map((each) => [each, t(`level.${each}`)]),
          seat.bot,
          (strength) => adjust({ strength }),
        )
      : [
          toggle(t("seat.extra_time"), Boolean(seat.extra_time), (extra_time) => adjust({ extra_time })),
          toggle(t("seat.spectator"), Boolean(seat.spectator), (spectator) => adjust({ spectator })),
        ],
    isRemote &&
      toggle(t("seat.control"), table.room.host === seat.id, (on) =>
        table.send({ type: "pass_control", seat: on ? seat.id : null }),
      ),
    h(
      "div",
      { class: "buttons" },
      !seat.spectator &&
        button(t("seat.earlier"), () => adjust({ before: ahead.id }), { icon: "up", disabled: !ahead }),
      button(t("seat.kick"), () => remove("kick"), { icon: "close" }),
      isRemote && h(SureButton, { label: t("seat.ban"), icon: "lock", action: () => remove("ban") }),
    ),
  );
}
