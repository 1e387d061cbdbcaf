/** Leads a guest to the secure address, through the browser's warning, and back again if it does not work. */

import { useServerInfo } from "../connection/server-info.js";
/** @import { Session } from "../connection/session.js" */
import { Fragment, h, useState } from "../lib/dom.js";
import { refusalText, t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { EntryLayout } from "../ui/entry-layout.js";
import { button, errorMessage } from "../ui/widgets.js";
import { addressOn, handOverTo } from "./handover.js";

/** @type {["iphone", "android", "firefox"]} */
const BROWSERS = ["iphone", "android", "firefox"];

function likelyBrowser() {
  if (/Firefox/.test(navigator.userAgent)) return "firefox";
  return /Chrome|CriOS/.test(navigator.userAgent) ? "android" : "iphone";
}

/** A button that leads to the HTTPS address. It is shown only on an insecure page of a server that has HTTPS.
 * @param {{session: Session, brief?: boolean}} props */
export function SecureOffer({ session, brief }) {
  const server = useServerInfo();
  const [guiding, setGuiding] = useState(false);
  const [error, setError] = useState("");
  const port = server?.https_port;
  if (isSecureContext || !port) return null;
  const go = () => handOverTo("https:", port, session.token).catch((refused) => setError(refused.message));
  return h(
    Fragment,
    {},
    button(t(brief ? "voice.turn_on" : "secure.offer"), server.self_made ? () => setGuiding(true) : go, {
      look: brief ? "mint" : "",
      icon: brief ? undefined : "lock",
    }),
    !guiding && error && errorMessage(error),
    guiding &&
      h(
        Dialog,
        { title: t("secure.title"), onClose: () => setGuiding(false) },
        h("p", {}, t("secure.why")),
        h("p", {}, t("secure.warning", { address: location.hostname })),
        BROWSERS.map((browser) =>
          h(
            "details",
            { name: "browser", open: browser === likelyBrowser() },
            h("summary", {}, t(`secure.${browser}`)),
            t(`secure.${browser}.steps`),
          ),
        ),
        h("p", { class: "note" }, t("secure.optional")),
        errorMessage(error),
        button(t("secure.go"), go, { look: "gold large" }),
      ),
  );
}

/** Says that the socket is blocked, and offers the HTTP address if that may help. Some iPhones load a page that has a
 * self-made certificate, and then refuse its socket.
 * @param {{session: Session}} props */
export function SocketBlocked({ session }) {
  const server = useServerInfo();
  const [error, setError] = useState("");
  if (!server) return null;
  if (!server.https_port || location.protocol !== "https:") return errorMessage(t("refused.socket_blocked"));
  const back = () => handOverTo("http:", server.http_port, session.token).catch((refused) => setError(refused.message));
  return h(
    Fragment,
    {},
    errorMessage(error || t("secure.refused")),
    button(t("secure.back"), back, { look: "gold large" }),
  );
}

/** The page for a refused ticket. It offers to go back to the previous address, which still has the guest's token.
 * @param {{refusal: {code: string}}} props */
export function HandoverFailed({ refusal }) {
  const server = useServerInfo();
  const back = location.protocol === "https:" ? "http:" : "https:";
  const port = back === "http:" ? server?.http_port : server?.https_port;
  return h(
    EntryLayout,
    {},
    errorMessage(refusal.code === "stale" ? t("secure.expired") : refusalText(refusal)),
    port ? button(t("secure.to_seat"), () => location.assign(addressOn(back, port)), { look: "gold large" }) : null,
    button(t("secure.stay"), () => location.reload(), { look: "quiet" }),
  );
}
