/** The invitation to a room: its address, its code and a QR code. */

import { useServerInfo } from "../connection/server-info.js";
/** @import { RoomContext } from "./context.js" */
import { h, useRef, useState } from "../lib/dom.js";
import { useRedraw, useUnchangedFor } from "../lib/hooks.js";
import { readStored, writeStored } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { button, selectField } from "../ui/widgets.js";

const HELP_AFTER_MS = 30_000;

/** Finds the address that phones should use. A screen on localhost has to ask the server for it. */
function useAddress() {
  const server = useServerInfo();
  const addresses = server?.addresses ?? [];
  const chosen = addresses.find(({ ip }) => ip === readStored("address")) ?? addresses[0];
  const base = new URL(server?.public_url ? `${server.public_url}/` : document.baseURI);
  // Guests are sent to the HTTP address, where the page can explain the certificate warning before they see it.
  if (server?.self_made && !server.public_url) Object.assign(base, { protocol: "http:", port: server.http_port });
  if (chosen) base.hostname = chosen.ip;
  return { base: server && base, addresses, chosen };
}

/** @param {{context: RoomContext}} props */
export function Invite({ context }) {
  const { base, addresses, chosen } = useAddress();
  const redraw = useRedraw();
  const { code } = context.room;
  const nobodyJoined = context.seated.every((seat) => seat.bot || context.holds(seat.id)) && !context.mine.length;
  const stuck = useUnchangedFor(nobodyJoined, HELP_AFTER_MS) && nobodyJoined;
  if (!base) return h("section", { class: "invite" });

  const link = `${base.href}${code}`;
  const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(base.hostname);
  return h(
    "section",
    { class: "invite", "aria-label": t("invite.title") },
    h("p", {}, t("invite.go_to"), h("strong", { class: "invite-address" }, base.href.replace(/^http:\/\/|\/$/g, ""))),
    h("p", {}, t("invite.code"), h("strong", { class: "invite-code" }, code)),
    h("img", { class: "qr", src: `api/qr?text=${encodeURIComponent(link)}`, alt: t("invite.qr", { link }) }),
    onlyHere && h("p", { class: "note" }, t("invite.only_here")),
    h(CopyLink, { link }),
    addresses.length > 1 &&
      selectField(
        t("invite.address"),
        addresses.map(({ ip, adapter }) => [ip, `${ip} (${adapter})`]),
        chosen.ip,
        (ip) => {
          writeStored("address", ip);
          redraw();
        },
      ),
    stuck &&
      h(
        "div",
        { class: "invite-help", role: "status" },
        h("h2", {}, t("invite.stuck")),
        h(
          "ul",
          {},
          [t("invite.stuck.wifi"), t("invite.stuck.guest"), t("invite.stuck.firewall")].map((tip) => h("li", {}, tip)),
        ),
      ),
  );
}

/** @param {{link: string}} props */
function CopyLink({ link }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState("");
  const copy = () => {
    input.current?.select();
    if (document.execCommand("copy")) setCopied(link); // `navigator.clipboard` would need HTTPS.
  };
  return h(
    "div",
    { class: "invite-link" },
    h("input", { ref: input, value: link, readOnly: true, "aria-label": t("invite.link") }),
    button(t(copied === link ? "invite.copied" : "invite.copy"), copy, {
      icon: copied === link ? "check" : "copy",
      bare: true,
    }),
  );
}
