/** Two seconds of ticks, and four of pings. */
const KEPT_READINGS = 16;
const KEPT_ROUND_TRIPS = 8;
/** Room for the timers at both ends. */
const MARGIN_MS = 20;

/** Estimates the round's clock on the server, from messages that come with uneven delays. */
export class ServerClock {
  /** For each recent message, the page's time at which the clock was 0 by that message. */
  #zeros: number[] = [];
  #roundTrips: number[] = [];

  /** Long enough for three in four of the recent round trips. */
  get roundTripMs(): number {
    const sorted = [...this.#roundTrips].sort((a, b) => a - b);
    return sorted[Math.floor(sorted.length * 0.75)] ?? 0;
  }

  restart(): void {
    this.#zeros = [];
  }

  addReading(clockMs: number, now: number): void {
    this.#zeros = [...this.#zeros, now - clockMs].slice(-KEPT_READINGS);
  }

  addRoundTrip(ms: number): void {
    this.#roundTrips = [...this.#roundTrips, ms].slice(-KEPT_ROUND_TRIPS);
  }

  /** What the clock will say, at most, when a message that is sent now arrives. */
  onArrival(now: number): number {
    // The message that was delayed the least gives the earliest zero.
    return now - Math.min(...this.#zeros) + this.roundTripMs + MARGIN_MS;
  }
}
