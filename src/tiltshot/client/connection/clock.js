/** The server's clock, as seen from this device's monotonic one. The time of day plays no part. */

/** @import { Ping } from "../protocol.js" */

const KEPT = 16;
const DRIFT_MS = 50;
/** Clocks drift, so an exchange counts as 1 ms slower for every 2 s of its age. */
const AGEING = 0.0005;

export class ServerClock {
  /** @type {{rtt: number, offset: number, rank: number}[]} */
  #samples = [];
  /** The last ping, whose round trip the next one will bring. @type {{id: number, lead: number} | null} */
  #last = null;
  #offset = 0;
  #guessed = false;

  /** Whether a round trip has been measured since connecting or waking. Until then, moves make no claim. */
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

  /** Notes a message stamped `clock`. True if this device's clock turns out to have stood still, as it may in sleep.
   * @param {number} clock @param {number} local */
  saw(clock, local) {
    const doubt = DRIFT_MS + Math.min(...this.#samples.map(({ rtt }) => rtt)) / 2;
    const slept = clock > this.now(local) + doubt;
    if (slept) this.forget();
    if (!this.synced && (!this.#guessed || clock > this.now(local))) this.#offset = clock - local;
    this.#guessed = true;
    return slept;
  }

  /** @param {Ping} ping @param {number} local */
  pinged({ id, clock, rtt }, local) {
    const offset = rtt !== null && this.#last?.id === id - 1 ? this.#last.lead + rtt / 2 : -Infinity;
    // A ping that waited out a sleep would put the server's clock behind a stamp that has already arrived.
    if (rtt !== null && offset >= clock - local - DRIFT_MS) {
      this.#samples = [...this.#samples, { rtt, offset, rank: rtt - local * AGEING }].slice(-KEPT);
      this.#offset = this.#samples.reduce((best, sample) => (sample.rank < best.rank ? sample : best)).offset;
    }
    this.#last = { id, lead: clock - local };
  }
}
