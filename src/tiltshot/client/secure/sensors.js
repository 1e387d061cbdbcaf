/** What a phone can do only on a secure page: feel a flick, and stay awake. */

import { useEffect, useRef, useState } from "../lib/dom.js";
import { prefers } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { button } from "../ui/widgets.js";

/** Well above picking a phone up or talking with the hands, in degrees a second and metres a second squared. */
const FLICK = { turn: 420, push: 16 };
/** A flick starts from rest, so shaking the phone all round does not tilt the instant that a turn begins. */
const REST_MS = 400;

export const canFlick = isSecureContext && "DeviceMotionEvent" in window && navigator.maxTouchPoints > 0;

/** @param {(event: Event) => void} action */
export function useFlick(action) {
  const latest = useRef(action);
  latest.current = action;
  useEffect(() => {
    let movedAt = -Infinity;
    /** @param {DeviceMotionEvent} event */
    const moved = (event) => {
      const { rotationRate: turn, acceleration: push } = event;
      const turning = Math.hypot(turn?.alpha ?? 0, turn?.beta ?? 0, turn?.gamma ?? 0);
      if (turning < FLICK.turn && Math.hypot(push?.x ?? 0, push?.y ?? 0, push?.z ?? 0) < FLICK.push) return;
      if (event.timeStamp - movedAt > REST_MS && prefers("flick", true)) latest.current(event);
      movedAt = event.timeStamp;
    };
    if (canFlick) addEventListener("devicemotion", moved);
    return () => removeEventListener("devicemotion", moved);
  }, []);
}

/** An iPhone reports motion only once asked, from a tap. Elsewhere this is nothing. */
export function AllowFlick() {
  const [needed, setNeeded] = useState(false);
  /** @returns {Promise<string> | undefined} */
  const request = () => (canFlick ? /** @type {any} */ (DeviceMotionEvent).requestPermission?.() : undefined);
  useEffect(() => void request()?.catch(() => setNeeded(true)), []);
  return needed ? button(t("secure.allow_flick"), () => request()?.finally(() => setNeeded(false))) : null;
}

/** The browser lets go of the lock whenever the page is hidden, and Safari refuses one without a recent gesture.
 * So it is asked for again at each of these events, unless it is held or on its way. */
export function useWakeLock() {
  useEffect(() => {
    const occasions = ["visibilitychange", "pointerup", "keydown"];
    /** @type {Promise<WakeLockSentinel> | undefined} */
    let lock;
    const lost = () => {
      lock = undefined;
    };
    const hold = () => {
      if (lock || document.visibilityState !== "visible") return;
      lock = navigator.wakeLock?.request("screen");
      lock?.then((held) => held.addEventListener("release", lost), lost);
    };
    hold();
    for (const occasion of occasions) addEventListener(occasion, hold, { capture: true });
    return () => {
      for (const occasion of occasions) removeEventListener(occasion, hold, { capture: true });
      lock?.then((held) => held.release(), lost);
    };
  }, []);
}
