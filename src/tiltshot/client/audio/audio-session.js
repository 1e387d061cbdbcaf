/** Tells an iPhone what the page's sound is for. Otherwise its silent switch would mute the game. */

/** @type {{type: "auto" | "playback"} | undefined} */
const session = /** @type {any} */ (navigator).audioSession;
let microphones = 0;

/** This also stops other apps' music, so call it only when a sound is about to play. */
export function playDespiteSilentSwitch() {
  if (session && !microphones) session.type = "playback";
}

/** Call this before opening the microphone, because an iPhone refuses to record during a playback session.
 * @returns {() => void} a function to call once the microphone has closed */
export function allowRecording() {
  microphones += 1;
  if (session) session.type = "auto";
  return () => {
    microphones -= 1;
  };
}
