/** The microphone's switch and status. They stay visible for as long as the room takes spoken answers. */

/** @import { RoomContext } from "../room/context.js" */
import { icon } from "../art/icons.js";
import { h, useEffect, useMemo, useRef, useState } from "../lib/dom.js";
import { useAnimationFrames, useUnchangedFor } from "../lib/hooks.js";
import { MICROPHONE_ON, prefers, writeStored } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { SecureOffer } from "../secure/offer.js";
import { button } from "../ui/widgets.js";
import { openMicrophone } from "./input.js";
import { SpeechDetector } from "./speech-detector.js";

const OUTCOME_MS = 2500;
const AFTER_TAP_MS = 1000;

/** @typedef {"off" | "asking" | "on" | "denied" | "absent"} MicrophoneState */

/** @param {{context: RoomContext}} props */
export function Microphone({ context }) {
  const { session, room, view } = context;
  const detector = useMemo(() => new SpeechDetector(session), []);
  const [state, setState] = useMicrophoneState(detector);
  const speaker = speakerOf(context);
  // A player may tap just as they begin to speak, so the microphone listens for them a little longer.
  const last = useRef(speaker);
  const lapsed = useUnchangedFor(speaker?.turn ?? "nobody", AFTER_TAP_MS) && !speaker;
  last.current = speaker ?? (lapsed || room.pause ? null : last.current);
  detector.speaker = last.current;

  const { clipResult } = session;
  const old = useUnchangedFor(clipResult, OUTCOME_MS);
  const outcome =
    clipResult && !old && clipResult.outcome !== "words" && clipResult.outcome !== "refused"
      ? clipResult.outcome
      : null;
  const hearing = view.game && context.gameClient.play.voice?.isRecognising(view.game);
  const activity = outcome
    ? t(`voice.heard.${outcome}`)
    : t(`voice.${!speaker ? "resting" : hearing ? "hearing" : "listening"}`);
  const unready = room.voice === "loading" || room.voice === "failed" ? t(`voice.${room.voice}`) : null;
  const words = unready ?? (!isSecureContext ? t("voice.insecure") : state === "on" ? activity : t(`voice.${state}`));
  return h(
    "section",
    {
      class: "microphone",
      "data-state": state === "on" && speaker ? "listening" : state,
      "aria-label": t("voice.title"),
    },
    icon(state === "on" ? "microphone" : "unheard"),
    state === "on" && h(Meter, { detector }),
    h("p", { role: "status" }, words),
    !isSecureContext
      ? h(SecureOffer, { session, brief: true })
      : state === "on"
        ? button(t("voice.turn_off"), () => setState("off"))
        : button(t("voice.turn_on"), () => setState("asking"), { look: "mint", disabled: state === "asking" }),
  );
}

/** Returns the seat and turn that this device listens for, if any. The device that opened the room listens for
 * everyone.
 * @param {RoomContext} context */
function speakerOf(context) {
  const { room, game, turn } = context.view;
  const seat = game && context.gameClient.play.voice?.speaker(game);
  if (room.voice !== "ready" || room.pause || !seat) return null;
  const ours = context.holds(seat) || (context.host?.owner && !context.seat(seat).bot);
  return ours ? { seat, turn } : null;
}

/** Opens and closes the microphone as its state changes. The state survives a reload.
 * @param {SpeechDetector} detector @returns {[MicrophoneState, (state: MicrophoneState) => void]} */
function useMicrophoneState(detector) {
  const [state, setState] = useState(/** @type {MicrophoneState} */ (prefers(MICROPHONE_ON, false) ? "asking" : "off"));
  const wanted = state === "asking" || state === "on";
  useEffect(() => {
    writeStored(MICROPHONE_ON, String(wanted));
    if (!wanted) return;
    const opened = openMicrophone(
      (frame) => detector.addFrame(frame),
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

/** @param {{detector: SpeechDetector}} props */
function Meter({ detector }) {
  const bar = useRef(/** @type {HTMLElement | null} */ (null));
  useAnimationFrames(() => bar.current?.style.setProperty("transform", `scaleX(${detector.level.toFixed(2)})`));
  return h("div", { class: "meter", "aria-hidden": true }, h("i", { ref: bar }));
}
