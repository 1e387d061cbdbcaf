/** Tells an iPhone what the page's sound is for. Left to itself, it lets the silent switch mute the game. */

/** @type {{type: "auto" | "playback"} | undefined} */
const session = /** @type {any} */ (navigator).audioSession;
let microphones = 0;

/** This also stops other apps' music, so it is for the moment when a sound is really made. */
export function playDespiteSilentSwitch() {
  if (session && !microphones) session.type = "playback";
}

/** A session for playback refuses the microphone. @returns {() => void} what to call once the microphone has closed */
export function allowRecording() {
  microphones += 1;
  if (session) session.type = "auto";
  return () => {
    microphones -= 1;
  };
}
