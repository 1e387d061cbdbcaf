/** Every sound, made on the spot with Web Audio. */

import { playDespiteSilentSwitch } from "./audio-session.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a gesture.
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => wake(), { capture: true });

function wake() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio.state === "running" ? audio : null;
}

/** @typedef {[start: number, length: number, hertz: number, slideTo?: number]} Note */

/** @param {OscillatorType} wave @param {number} loudness @param {Note[]} notes */
function tones(wave, loudness, notes) {
  const context = audio || navigator.userActivation?.hasBeenActive ? wake() : null;
  if (!context) return;
  playDespiteSilentSwitch();
  for (const [start, length, hertz, slideTo] of notes) {
    const at = context.currentTime + start;
    const voice = new OscillatorNode(context, { type: wave, frequency: hertz });
    const volume = new GainNode(context, { gain: 0 });
    if (slideTo) voice.frequency.setValueAtTime(hertz, at).exponentialRampToValueAtTime(slideTo, at + length);
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    voice.connect(volume).connect(context.destination);
    voice.start(at);
    voice.stop(at + length);
  }
}

/** Notes one after another, the last held. @param {number} step @param {...number} pitches @returns {Note[]} */
const run = (step, ...pitches) =>
  pitches.map((hertz, index) => [index * step, step * (index === pitches.length - 1 ? 5 : 1.6), hertz]);

export const SOUNDS = {
  pop: () => tones("sine", 0.3, [[0, 0.14, 420, 900]]),
  flip: () => tones("triangle", 0.25, run(0.06, 392, 587, 784)),
  clack: () => tones("triangle", 0.6, [[0, 0.13, 260, 70]]),
  call: () => tones("square", 0.1, run(0.09, 880, 660, 880)),
  gavel: () => tones("triangle", 0.6, run(0.16, 130, 130, 98)),
  drop: () => tones("triangle", 0.35, [[0, 0.4, 900, 120], ...run(0.1, 523, 659, 784).map(later(0.5))]),
  go: () => tones("sine", 0.3, run(0.07, 659, 988)),
  swirl: () => tones("sine", 0.2, [[0, 0.7, 1100, 240]]),
  lift: () => tones("triangle", 0.25, [[0, 0.7, 160, 640]]),
  right: () => tones("triangle", 0.3, run(0.09, 523, 659, 784, 1047)),
  fanfare: () => tones("square", 0.09, run(0.14, 392, 523, 659, 784, 659, 784, 1047)),
};

/** @param {number} delay @returns {(note: Note) => Note} */
function later(delay) {
  return ([start, ...rest]) => [start + delay, ...rest];
}

/** The rolling ball's tick. @param {number} danger from 0, far from the edge, to 1, on it */
export const tick = (danger) => tones("square", 0.03 + danger * 0.05, [[0, 0.05, 220 * 2 ** (danger * 2.2)]]);
