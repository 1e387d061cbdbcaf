/** The features that a phone allows only on a secure page: sensing a flick, and keeping the screen awake. */

import { useEffect, useRef, useState } from "../lib/dom.js";
import { prefers } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { button } from "../ui/widgets.js";

/** The least movement that counts as a flick, in degrees a second and in metres a second squared. Picking up the phone
 * or gesturing with it stays well below these. */
const FLICK = { turn: 420, push: 16 };
/** A flick counts only after this long at rest. Otherwise a player could shake the phone all the time, and move the
 * instant that their turn began. */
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

/** An iPhone reports motion only after the user has allowed it with a tap. Other devices get no button. */
export function AllowFlick() {
  const [needed, setNeeded] = useState(false);
  /** @returns {Promise<string> | undefined} */
  const request = () => (canFlick ? /** @type {any} */ (DeviceMotionEvent).requestPermission?.() : undefined);
  useEffect(() => void request()?.catch(() => setNeeded(true)), []);
  return needed ? button(t("secure.allow_flick"), () => request()?.finally(() => setNeeded(false))) : null;
}

/** Keeps the screen awake. A browser releases the lock whenever the page is hidden, and Safari grants it only after a
 * recent gesture. So each of those events requests the lock again, unless it is held or already requested. */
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
