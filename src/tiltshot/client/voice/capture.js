/** Runs on the audio thread: turns the microphone's samples into 20 ms frames of 16 kHz, 16-bit sound. */

const worklet = /** @type {any} */ (globalThis);
const FRAME_SAMPLES = 320;
const RESAMPLE_STEP = worklet.sampleRate / 16_000;

class Capture extends worklet.AudioWorkletProcessor {
  #frame = new Int16Array(FRAME_SAMPLES);
  #filled = 0;
  #next = 0;
  #last = 0;

  /** @param {Float32Array[][]} inputs */
  process([[samples]]) {
    if (!samples) return true;
    for (; this.#next < samples.length; this.#next += RESAMPLE_STEP) {
      const index = Math.floor(this.#next);
      const before = samples[index - 1] ?? this.#last;
      const sample = before + (samples[index] - before) * (this.#next - index);
      this.#frame[this.#filled++] = Math.max(-1, Math.min(1, sample)) * 32_767;
      if (this.#filled < FRAME_SAMPLES) continue;
      this.port.postMessage(this.#frame);
      this.#filled = 0;
    }
    this.#next -= samples.length;
    this.#last = samples[samples.length - 1];
    return true;
  }
}

worklet.registerProcessor("capture", Capture);
