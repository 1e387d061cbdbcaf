/** The strip along the top. */

/** @import { Table } from "./table.js" */
import { icon } from "../art/icons.js";
import { homeLink } from "../art/pictures.js";
import { h, useState } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { button } from "../ui/widgets.js";
import { HostDialog, transport } from "./host-dialog.js";
import { MenuDialog, prefer } from "./menu-dialog.js";
import { tag } from "./people.js";

/** @param {{table: Table}} props */
export function Bar({ table }) {
  const [open, setOpen] = useState("");
  const { room, host, big, view } = table;
  const onClose = () => setOpen("");
  const me = !table.shared && table.mine[0];
  const inTeam =
    room.game === "tilt" || Boolean(view.game?.game === "best-shot" ? view.game.teams : room.setup?.settings.teams);
  return h(
    "header",
    { class: "bar" },
    (big || !me) && homeLink(),
    me && tag(table, me, { inTeam: inTeam && !me.spectator }),
    h(
      "p",
      { class: "bar-code" },
      !room.solo && [h("span", {}, t("join.room")), " ", h("strong", {}, room.code)],
      room.locked && icon("lock", t("badge.locked")),
    ),
    host && big && transport(table, true, (command) => table.send(command)),
    host && button(t("host.title"), () => setOpen("host"), { icon: host.poor ? "weak" : "crown", bare: !big }),
    (big || table.role !== "player") &&
      button(t(table.sounds ? "menu.mute" : "menu.unmute"), () => prefer(table, "sound", !table.sounds), {
        icon: table.sounds ? "sound" : "mute",
        bare: true,
      }),
    button(t("menu.title"), () => setOpen("menu"), { icon: "menu", bare: true }),
    open === "host" && host && h(HostDialog, { table, onClose }),
    open === "menu" && h(MenuDialog, { table, onClose }),
  );
}
