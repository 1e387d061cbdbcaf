/** Estimates the server's clock from this device's monotonic clock. The device's time of day is never used. */

/** @import { Ping } from "../protocol.js" */

const MOST_SAMPLES = 16;
const DRIFT_TOLERANCE_MS = 50;
/** The sample with the shortest round trip is trusted most. Clocks drift, so a sample counts as 1 ms slower for every 2
 * s of its age. */
const AGE_PENALTY = 0.0005;

export class ServerClock {
  /** @type {{rtt: number, offset: number, rank: number}[]} */
  #samples = [];
  /** The latest ping. The server reports that ping's round trip in the next one.
   * @type {{id: number, lead: number} | null} */
  #last = null;
  #offset = 0;
  #guessed = false;

  /** Whether a round trip has been measured since connecting or waking. Until then, moves are sent without a time. */
  get synced() {
    return this.#samples.length > 0;
  }

  /** @param {number} [local] a reading of `performance.now()`, or an event's `timeStamp` */
  now(local = performance.now()) {
    return local + this.#offset;
  }

  forget() {
    this.#samples = [];
    this.#last = null;
    this.#guessed = false;
  }

  /** Notes a message that the server stamped with `clock`, and that arrived at `local`. Returns true if the stamp shows
   * that this device's clock has stood still, as it may while the device sleeps.
   * @param {number} clock @param {number} local */
  saw(clock, local) {
    const tolerance = DRIFT_TOLERANCE_MS + Math.min(...this.#samples.map(({ rtt }) => rtt)) / 2;
    const slept = clock > this.now(local) + tolerance;
    if (slept) this.forget();
    if (!this.synced && (!this.#guessed || clock > this.now(local))) this.#offset = clock - local;
    this.#guessed = true;
    return slept;
  }

  /** @param {Ping} ping @param {number} local */
  pinged({ id, clock, rtt }, local) {
    const offset = rtt !== null && this.#last?.id === id - 1 ? this.#last.lead + rtt / 2 : -Infinity;
    // A ping that was held up while the device slept is ignored. It would set the estimate earlier than a stamp that
    // has already arrived.
    if (rtt !== null && offset >= clock - local - DRIFT_TOLERANCE_MS) {
      this.#samples = [...this.#samples, { rtt, offset, rank: rtt - local * AGE_PENALTY }].slice(-MOST_SAMPLES);
      this.#offset = this.#samples.reduce((best, sample) => (sample.rank < best.rank ? sample : best)).offset;
    }
    this.#last = { id, lead: clock - local };
  }
}
