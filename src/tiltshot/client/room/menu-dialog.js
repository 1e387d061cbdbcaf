/** What anyone can set on their own device. */

/** @import { Table } from "./table.js" */
import { h, useState } from "../lib/dom.js";
import { prefers, remember } from "../lib/memory.js";
import { t } from "../lib/text.js";
import { SecureOffer } from "../secure/offer.js";
import { AllowFlick, canFlick } from "../secure/sensors.js";
import { Dialog } from "../ui/dialog.js";
import { languageMenu } from "../ui/language.js";
import { button, SureButton, toggle } from "../ui/widgets.js";
import { steps } from "./intro.js";
import { Invite } from "./invite.js";
import { AddPlayer } from "./join.js";

/** @param {Table} table @param {import("../lib/memory.js").Preference} name @param {boolean} on */
export function prefer(table, name, on) {
  remember(name, String(on));
  table.session.onChange();
}

/** @param {{table: Table, onClose: () => void}} props */
export function MenuDialog({ table, onClose }) {
  const [adding, setAdding] = useState(false);
  if (adding) return h(AddPlayer, { table, onClose });
  /** @param {"sound" | "read_aloud" | "buzz" | "keys" | "flick"} name @param {boolean} on */
  const preference = (name, on) => toggle(t(`menu.${name}`), on, (now) => prefer(table, name, now));
  return h(
    Dialog,
    { title: t("menu.title"), onClose },
    preference("sound", table.sounds),
    "speechSynthesis" in window && preference("read_aloud", prefers("read_aloud", false)),
    "vibrate" in navigator && table.role !== "screen" && preference("buzz", prefers("buzz", true)),
    canFlick && table.role !== "screen" && [preference("flick", prefers("flick", true)), h(AllowFlick, {})],
    preference("keys", prefers("keys", true)),
    languageMenu(),
    h("details", {}, h("summary", {}, t("intro.title", { game: t(`game.${table.room.game}`) })), steps(table)),
    h("details", {}, h("summary", {}, t("invite.title")), h(Invite, { table })),
    h(
      "div",
      { class: "buttons" },
      button(t("lobby.add_local"), () => setAdding(true), { icon: "keys" }),
      h(SecureOffer, { session: table.session }),
      document.fullscreenEnabled &&
        !document.fullscreenElement &&
        button(t("menu.full_screen"), () => document.documentElement.requestFullscreen().finally(onClose)),
      table.role !== "solo" &&
        table.mine.map(({ id }) =>
          h(SureButton, {
            key: id,
            label: t("menu.leave", { name: table.name(id) }),
            action: () => table.send({ type: "leave", seat: id }),
          }),
        ),
    ),
  );
}
