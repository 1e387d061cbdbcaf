/** The microphone's switch, and what it is doing, in plain sight for as long as the room is set to Voice. */

/** @import { Table } from "../room/table.js" */
import { icon } from "../art/icons.js";
import { h, useEffect, useMemo, useRef, useState } from "../lib/dom.js";
import { useFrames, useSettled } from "../lib/hooks.js";
import { MICROPHONE, prefers, remember } from "../lib/memory.js";
import { t } from "../lib/text.js";
import { SecureOffer } from "../secure/offer.js";
import { button } from "../ui/widgets.js";
import { Ear } from "./ear.js";
import { openMicrophone } from "./input.js";

const OUTCOME_MS = 2500;
const AFTER_TAP_MS = 1000;

/** @typedef {"off" | "asking" | "on" | "denied" | "absent"} Switch */

/** @param {{table: Table}} props */
export function Microphone({ table }) {
  const { session, room, view } = table;
  const ear = useMemo(() => new Ear(session), []);
  const [state, setState] = useSwitch(ear);
  const up = speakerOf(table);
  // A player who taps as they begin to speak is still heard out.
  const last = useRef(up);
  const lapsed = useSettled(up?.turn ?? "nobody", AFTER_TAP_MS) && !up;
  last.current = up ?? (lapsed || room.pause ? null : last.current);
  ear.speaker = last.current;

  const { heard } = session;
  const old = useSettled(heard, OUTCOME_MS);
  const outcome = heard && !old && heard.outcome !== "words" && heard.outcome !== "refused" ? heard.outcome : null;
  const hearing = view.game?.game === "tilt" && view.game.hearing;
  const doing = outcome
    ? t(`voice.heard.${outcome}`)
    : t(`voice.${!up ? "resting" : hearing ? "hearing" : "listening"}`);
  const unready = room.voice === "loading" || room.voice === "failed" ? t(`voice.${room.voice}`) : null;
  const words = unready ?? (!isSecureContext ? t("voice.insecure") : state === "on" ? doing : t(`voice.${state}`));
  return h(
    "section",
    { class: "microphone", "data-state": state === "on" && up ? "listening" : state, "aria-label": t("voice.title") },
    icon(state === "on" ? "microphone" : "unheard"),
    state === "on" && h(Meter, { ear }),
    h("p", { role: "status" }, words),
    !isSecureContext
      ? h(SecureOffer, { session, brief: true })
      : state === "on"
        ? button(t("voice.turn_off"), () => setState("off"))
        : button(t("voice.turn_on"), () => setState("asking"), { look: "mint", disabled: state === "asking" }),
  );
}

/** The screen that opened the room listens for the whole table. @param {Table} table */
function speakerOf(table) {
  const { room, game, turn } = table.view;
  if (room.voice !== "ready" || room.pause || game?.game !== "tilt" || !game.player) return null;
  const ours = table.holds(game.player) || (table.host?.owner && !table.seat(game.player).bot);
  return ours && (game.phase === "opening" || game.phase === "rolling") ? { seat: game.player, turn } : null;
}

/** A reload keeps the microphone as it was. @param {Ear} ear @returns {[Switch, (state: Switch) => void]} */
function useSwitch(ear) {
  const [state, setState] = useState(/** @type {Switch} */ (prefers(MICROPHONE, false) ? "asking" : "off"));
  const wanted = state === "asking" || state === "on";
  useEffect(() => {
    remember(MICROPHONE, String(wanted));
    if (!wanted) return;
    const opened = openMicrophone(
      (frame) => ear.hear(frame),
      () => setState("absent"),
    );
    opened.then(
      () => setState("on"),
      (error) => setState(error.name === "NotAllowedError" ? "denied" : "absent"),
    );
    return () => void Promise.allSettled([opened.then((close) => close())]);
  }, [wanted]);
  return [state, setState];
}

/** @param {{ear: Ear}} props */
function Meter({ ear }) {
  const bar = useRef(/** @type {HTMLElement | null} */ (null));
  useFrames(() => bar.current?.style.setProperty("transform", `scaleX(${ear.level.toFixed(2)})`));
  return h("div", { class: "fuse", "aria-hidden": true }, h("i", { ref: bar }));
}
