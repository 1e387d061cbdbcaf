/** What interrupts: a lost connection, a refusal, a knock, a pause. */

/** @import { Table } from "./table.js" */
import { icon } from "../art/icons.js";
import { classes, h } from "../lib/dom.js";
import { useAlarm, useQuiet, useSettled } from "../lib/hooks.js";
import { t, why } from "../lib/text.js";
import { button } from "../ui/widgets.js";

const SHOWN_MS = 3000;
const BLIP_MS = 700;
const KNOCKS_SHOWN = 2;
/** The server pings at least every 1.5 s while someone is on turn, and otherwise every 2.5 s. */
const QUIET_MS = { onTurn: 2000, otherwise: 3500 };
/** The forms that send these show the refusal themselves. */
const HAS_A_FORM = ["join", "knock", "adjust"];
/** Someone else was quicker, and the view shows it. */
const UNREMARKED = ["stale", "already_tossed", "already_voted"];

/** @param {{table: Table}} props */
export function Notices({ table }) {
  const { session, room, view, host } = table;
  const { refusal, trouble, online } = session;
  const old = useSettled(refusal, SHOWN_MS);
  const lasting = useSettled(online, BLIP_MS);
  const quiet = useQuiet(
    session,
    view.game?.game === "tilt" && view.game.player ? QUIET_MS.onTurn : QUIET_MS.otherwise,
  );
  const unheard = room.stage === "playing" && table.mine.some((seat) => !seat.spectator && (quiet || seat.away));
  const knocks = host?.knocks ?? [];
  const grabsAt = room.up_for_grabs_at ?? Infinity;
  const hostless = session.clock.now() >= grabsAt;
  useAlarm(session, hostless ? Infinity : grabsAt);
  const poor = (host?.poor ?? []).filter((id) => !table.holds(id));
  const poorNoted = useSettled(poor.join(), 2 * SHOWN_MS);
  const ownPoorNoted = useSettled(Boolean(view.you.poor), 2 * SHOWN_MS);

  /** @param {string} key @param {...import("../lib/dom.js").Child} content */
  const notice = (key, ...content) => h("div", { key, class: `notice ${key}` }, ...content);
  /** A notice with buttons. @type {typeof notice} */
  const question = (key, ...content) => notice(`asking ${key}`, ...content);
  return h(
    "aside",
    { class: "notices", "aria-live": "assertive", "aria-label": t("notice.title") },
    !online &&
      (lasting || trouble) &&
      notice("offline", icon("weak"), trouble ? why(trouble) : t("notice.reconnecting")),
    online && unheard && notice("quiet", icon("weak"), t("notice.quiet")),
    refusal &&
      !old &&
      !UNREMARKED.includes(refusal.code) &&
      !HAS_A_FORM.includes(refusal.command ?? "") &&
      notice("refusal", refusal.code === "name_taken" ? t("notice.name_in_use") : why(refusal)),
    view.you.poor &&
      table.mine.length > 0 &&
      !room.solo &&
      !ownPoorNoted &&
      notice("poor", icon("weak"), t("notice.poor")),
    poor.length > 0 &&
      !poorNoted &&
      notice("slow", icon("weak"), t("notice.poor_others", { names: table.listed(poor, 3) })),
    room.pausing && notice("pausing", icon("pause"), t("pause.soon")),
    knocks.slice(0, KNOCKS_SHOWN).map((seat) =>
      question(
        `knock ${seat}`,
        t(table.seat(seat).away || table.seat(seat).gone ? "notice.knock" : "notice.knock.online", {
          name: table.name(seat),
        }),
        button(t("notice.knock.allow"), () => table.send({ type: "hand_back", seat, allow: true }), { look: "mint" }),
        button(t("notice.knock.deny"), () => table.send({ type: "hand_back", seat, allow: false })),
      ),
    ),
    knocks.length > KNOCKS_SHOWN && notice("knocks", t("more", { count: knocks.length - KNOCKS_SHOWN })),
    hostless &&
      table.mine.length > 0 &&
      (room.stage !== "playing" || room.pause) &&
      question(
        "hostless",
        t("notice.hostless"),
        button(t("notice.take_control"), () => table.send({ type: "take_control", seat: table.mine[0].id }), {
          look: "mint",
        }),
      ),
  );
}

/** A race is hidden, so that a pause gives no time to think. A result stays in sight, to be talked over.
 * @param {Table} table */
export const isCovered = ({ room, view }) =>
  Boolean(room.pause) && !(room.pause === "host" && ["reveal", "result"].includes(view.game?.phase ?? ""));

/** Covers the table while the game is paused, and counts it back in. @param {{table: Table}} props */
export function PauseCover({ table }) {
  const { session, room } = table;
  const { epoch, floor } = room.timeline;
  const left = epoch === null ? 0 : Math.ceil((epoch + floor - session.clock.now() - 100) / 1000);
  useAlarm(session, epoch !== null && left > 0 ? epoch + floor - 100 - (left - 1) * 1000 : Infinity);
  if (left > 0)
    return h("div", { class: "cover counting" }, h("p", { class: "countdown", key: left, role: "timer" }, left));
  if (!room.pause) return null;
  const mayResume = table.host || (room.up_for_grabs_at != null && table.mine.some((seat) => !seat.spectator));
  const away = table.players.filter((seat) => seat.away);
  return h(
    "div",
    { class: classes("cover", !isCovered(table) && "aside") },
    icon("pause"),
    h("h2", {}, t("pause.title")),
    h("p", { role: "status" }, t(`pause.${room.pause}`)),
    away.length > 0 && h("p", { class: "note" }, t("pause.away", { count: away.length })),
    mayResume &&
      room.pause !== "empty" &&
      button(t("host.resume"), () => table.send({ type: "resume" }), { look: "gold large", icon: "play" }),
  );
}
