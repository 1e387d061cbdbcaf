/** A room, on the shared screen or on a player's device. */

/** @import { Role } from "../room/table.js" */
import { BestShotControls, controlsShown } from "../best-shot/controls.js";
import { BestShotStage } from "../best-shot/stage.js";
import { classes, h, useLayoutEffect, useMemo } from "../lib/dom.js";
import { useRedraw, useViewport } from "../lib/hooks.js";
import { measured } from "../lib/measured.js";
import { tokenFor } from "../lib/memory.js";
import { Session } from "../lib/session.js";
import { t, why } from "../lib/text.js";
import { hasVisited, noteVisit } from "../lib/visits.js";
import { Bar } from "../room/bar.js";
import { useCues } from "../room/cues.js";
import { Intro } from "../room/intro.js";
import { Arrival } from "../room/join.js";
import { Lobby } from "../room/lobby.js";
import { isCovered, Notices, PauseCover } from "../room/notices.js";
import { Results } from "../room/results.js";
import { Table } from "../room/table.js";
import { WayBack } from "../secure/offer.js";
import { useWakeLock } from "../secure/sensors.js";
import { TiltControls } from "../tilt/controls.js";
import { TiltStage } from "../tilt/stage.js";
import { CodeForm, door } from "../ui/door.js";
import { button, problem } from "../ui/widgets.js";
import { Microphone } from "../voice/microphone.js";

/** With its keyboard up, an upright phone can be far wider than it is tall, yet has no room for two columns. */
const WIDEST_UPRIGHT_PHONE = 470;

/** @param {{role: Role, code: string}} props */
export function RoomPage({ role, code }) {
  const session = useMemo(() => new Session(code, tokenFor(role === "player" ? "seat" : "host", code)), []);
  session.onChange = useRedraw();
  const { view, trouble } = session;
  const isIn = Boolean(view?.you.seats || view?.you.host);
  const isOver = trouble?.retry === false && trouble.code !== "replaced";
  // This runs before the room is painted, so the visit is kept even if the page is left at once.
  useLayoutEffect(() => {
    document.title = `tiltshot ${code}`;
    if (isIn || isOver) noteVisit(role, code, !isOver);
  }, [isIn, isOver]);

  if (trouble && isOver) {
    if (role === "player") return door(h(CodeForm, { code, error: why(trouble) }));
    return door(
      problem(why(trouble)),
      h("a", { class: "button gold", href: "./" }, t("home.again")),
      h("a", { class: "button", href: "history" }, t("home.history")),
    );
  }
  if (trouble?.code === "replaced") {
    return door(
      problem(why(trouble)),
      button(t("join.use_here"), () => location.reload(), { look: "gold" }),
    );
  }
  if (trouble?.code === "socket_blocked") return door(h(WayBack, { session }));
  // A newcomer can type while the socket opens. Someone who had a seat is not asked for their name again.
  if (role === "player" && (view ? !view.you.seats : !hasVisited(role, code))) return h(Arrival, { session, code });
  if (!view) return door(trouble ? problem(why(trouble)) : h("p", { role: "status" }, t("notice.connecting")));
  return h(Room, { session, view, role });
}

/** @param {{session: Session, view: import("../protocol.js").View, role: Role}} props */
function Room({ session, view, role }) {
  const { width, height } = useViewport();
  const table = new Table(session, view, role, width >= (role === "screen" ? 740 : 900) && height >= 480);
  useCues(table);
  useWakeLock();
  const { room, game } = view;
  const listens =
    room.voice && room.voice !== "missing" && (table.host?.owner || table.mine.some((seat) => !seat.spectator));
  return h(
    "div",
    {
      class: classes(
        "room",
        role,
        table.big ? "big" : "small",
        height < 430 && "short",
        width > Math.max(height * 1.5, WIDEST_UPRIGHT_PHONE) && "wide",
        table.shared && "shared",
        table.host && "hosting",
      ),
      style: { height: `${height}px` },
      "data-stage": room.stage,
      "data-phase": game?.phase,
      "data-turn": view.turn,
    },
    h(Bar, { table }),
    listens && h(Microphone, { table }),
    h("main", {}, h("h1", { class: "unseen" }, t(`game.${room.game}`)), content(table), h(PauseCover, { table })),
    h(Notices, { table }),
  );
}

/** @param {Table} table */
function content(table) {
  const { room, game } = table.view;
  if (room.stage === "intro") return h(Intro, { table });
  if (!game) return h(Lobby, { table });
  if (room.stage === "over") return h(Results, { table, game });
  const [stage, controls] =
    game.game === "tilt"
      ? [h(TiltStage, { table, game }), h(TiltControls, { table, game })]
      : [h(BestShotStage, { table, game }), h(BestShotControls, { table, game })];
  return h(
    "div",
    {
      class: classes(
        "play",
        game.game,
        isCovered(table) && "covered",
        game.game === "best-shot" && `with-${controlsShown(table, game)}`,
      ),
    },
    h("div", { class: "stage", ref: measured, tabIndex: table.big || game.game === "tilt" ? undefined : 0 }, stage),
    controls,
  );
}
