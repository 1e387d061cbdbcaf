/** Finds where speech begins and ends, and sends only that to the server. Lengths are in frames of 20 ms. */

/** @import { Session } from "../connection/session.js" */
/** @typedef {{seat: string, turn: number}} Speaker */

const FRAME_MS = 20;
/** Speech starts after this many loud frames in a row. That is longer than the game's own ticking sound. */
const ONSET_FRAMES = 4;
/** A clip starts this far back, so that it includes the quiet start of the first word. */
const LEAD_IN_FRAMES = 15 + ONSET_FRAMES;
/** Sound is sent to the server this many frames at a time. */
const BATCH_FRAMES = 10;
/** After this many quiet frames, the server is told that the speech may be over. */
const LULL_FRAMES = 6;
/** After this many quiet frames, the clip ends. */
const END_FRAMES = 15;
const MAX_CLIP_FRAMES = 200;
const BACKGROUND_FRAMES = 100;
const LOWEST_THRESHOLD = 0.008;

export class SpeechDetector {
  /** Whose turn it is, if this device listens for them. @type {Speaker | null} */
  speaker = null;
  /** The loudness of the latest frame, from 0 to 1, for the meter. */
  level = 0;
  #session;
  #clips = 0;
  /** @type {Int16Array[]} */
  #unsent = [];
  /** @type {number[]} */
  #levels = [];
  #loud = 0;
  /** @type {{frames: number, quiet: number, peak: number, threshold: number, endedAt: number} | null} */
  #clip = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Int16Array} frame */
  addFrame(frame) {
    const level = Math.hypot(...frame) / Math.sqrt(frame.length) / 32_768;
    this.level = Math.min(1, Math.sqrt(level) * 2.5);
    this.#levels = [...this.#levels, level].slice(-BACKGROUND_FRAMES);
    this.#unsent.push(frame);
    if (!this.#session.online) this.#clip = null;
    if (this.#clip) this.#followSpeech(this.#clip, level);
    else this.#awaitSpeech(level);
  }

  /** Starts a clip when the sound is well above the quieter moments of the last two seconds. @param {number} level */
  #awaitSpeech(level) {
    const background = [...this.#levels].sort((a, b) => a - b)[Math.floor(this.#levels.length / 4)];
    const threshold = Math.max(LOWEST_THRESHOLD, background * 2.5);
    this.#loud = level > threshold ? this.#loud + 1 : 0;
    this.#unsent = this.#unsent.slice(-LEAD_IN_FRAMES);
    if (this.#loud !== ONSET_FRAMES || !this.speaker) return;
    this.#clip = { frames: 0, quiet: 0, peak: level, threshold, endedAt: this.#session.now() };
    this.#session.send({ type: "speak", clip: ++this.#clips, ...this.speaker });
    this.#flush();
  }

  /** @param {{frames: number, quiet: number, peak: number, threshold: number, endedAt: number}} clip @param {number} level */
  #followSpeech(clip, level) {
    clip.peak = Math.max(clip.peak, level);
    clip.quiet = level > Math.max(clip.threshold * 0.75, clip.peak / 16) ? 0 : clip.quiet + 1;
    if (clip.quiet === 0) clip.endedAt = this.#session.now() - FRAME_MS / 2;
    const over = clip.quiet >= END_FRAMES || ++clip.frames >= MAX_CLIP_FRAMES;
    if (clip.quiet === LULL_FRAMES || (clip.quiet < LULL_FRAMES && (over || this.#unsent.length >= BATCH_FRAMES)))
      this.#flush();
    if (clip.quiet === LULL_FRAMES) this.#session.send({ type: "lull" });
    if (!over) return;
    this.#session.send({ type: "spoken", at: Math.round(clip.endedAt) });
    this.#clip = null;
    this.#loud = 0;
  }

  #flush() {
    this.#session.sendSound(Int16Array.from(this.#unsent.flatMap((frame) => [...frame])));
    this.#unsent = [];
  }
}
