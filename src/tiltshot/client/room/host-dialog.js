/** The host's controls, in every phase. */

/** @import { FromClient } from "../protocol.js" */
/** @import { Table } from "./table.js" */
import { h, useState } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { button, SureButton, toggle } from "../ui/widgets.js";
import { Invite } from "./invite.js";
import { nameOf, tag } from "./people.js";
import { SeatDialog } from "./seat-dialog.js";

/** Pause and skip. @param {Table} table @param {boolean} bare @param {(command: FromClient) => void} send */
export function transport({ room, view }, bare, send) {
  if (room.stage !== "playing") return null;
  return [
    room.pause || room.pausing
      ? button(t("host.resume"), () => send({ type: "resume" }), { icon: "play", bare })
      : button(t("host.pause"), () => send({ type: "pause" }), { icon: "pause", bare }),
    button(t("host.skip"), () => send({ type: "skip", turn: view.turn }), { icon: "skip", bare }),
  ];
}

/** @param {{table: Table, onClose: () => void}} props */
export function HostDialog({ table, onClose }) {
  const [chosen, choose] = useState("");
  const { room, view, host } = table;
  const seat = table.seated.find(({ id }) => id === chosen);
  if (seat) return h(SeatDialog, { table, seat, onClose: () => choose("") });

  /** @param {FromClient} command */
  const send = (command) => {
    table.send(command);
    onClose();
  };
  const removed = host?.removed ?? [];
  return h(
    Dialog,
    { title: t("host.title"), onClose },
    view.game &&
      h(
        "div",
        { class: "buttons" },
        transport(table, false, send),
        button(t("host.undo"), () => send({ type: "undo", turn: view.turn }), { icon: "undo" }),
        room.stage === "playing" &&
          h(SureButton, { label: t("host.end"), icon: "flag", action: () => send({ type: "end" }) }),
      ),
    toggle(t("host.lock"), Boolean(room.locked), (locked) => table.send({ type: "lock", locked })),
    h("h3", {}, t("lobby.players", { count: table.players.length })),
    h(
      "ul",
      { class: "tags" },
      table.seated.map((each) => h("li", { key: each.id }, tag(table, each, { onClick: () => choose(each.id) }))),
    ),
    removed.length > 0 && h("h3", {}, t("host.removed")),
    removed.map(({ seat: id, how }) =>
      h(
        "div",
        { class: "inline", key: id },
        nameOf(table, room.seats.find((each) => each.id === id) ?? table.seat(id)),
        button(t(how === "banned" ? "host.unban" : "host.readmit"), () => table.send({ type: "readmit", seat: id })),
      ),
    ),
    (room.stage !== "lobby" || room.solo) &&
      h("details", {}, h("summary", {}, t("invite.title")), h(Invite, { table })),
    host?.owner &&
      h(
        "div",
        { class: "buttons" },
        h(SureButton, { label: t("host.close"), icon: "close", action: () => send({ type: "close" }) }),
      ),
    host?.owner && h("p", { class: "note" }, t(room.stage === "playing" ? "host.close.in_play" : "host.close.note")),
  );
}
