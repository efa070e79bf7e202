import { exitOf, ringOf, type Lanes, type Place } from './lanes.js';

const LONG_AGO = -1e9;

/** A snake in the imagination, which can move along lanes and take its moves back. */
export class Trail {
  /** The moves made so far. The first is on tick 1. */
  readonly moves: Place[] = [];
  /** The number of ticks for which a place is closed once the head has entered it. */
  readonly span: number;
  /** 1 if the cell that the tail is leaving is deadly, and else 0. */
  readonly tailDelay: number;
  readonly #enteredAt: Int32Array;
  readonly #ringEnteredAt: Int32Array;
  readonly #overwritten: number[] = [];

  /** `body` is tail first. */
  constructor(
    readonly lanes: Lanes,
    readonly body: readonly Place[],
    solidTail: boolean,
  ) {
    this.tailDelay = Number(solidTail);
    this.span = body.length + this.tailDelay;
    this.#enteredAt = new Int32Array(lanes.cells).fill(LONG_AGO);
    this.#ringEnteredAt = new Int32Array(lanes.rings.length).fill(LONG_AGO);
    body.forEach((place, i) => this.#stamp(place, i + 1 - body.length));
  }

  get tick(): number {
    return this.moves.length;
  }

  get head(): Place {
    return (this.tick ? this.moves[this.tick - 1] : this.body[this.body.length - 1]) as Place;
  }

  /** The first tick on which the head may enter a place. */
  opensAt(place: Place): number {
    return (this.#enteredAt[place] as number) + this.span;
  }

  /**
   * The tick until which a move from a junction would cut off a pocket of free places. That
   * happens when the move comes to a ring that the body is already on, by a new junction.
   */
  pocketUntil(from: Place, way: number): number {
    const ring = ringOf(this.lanes, exitOf(this.lanes, from, way), 1 - way);
    return (this.#ringEnteredAt[ring] as number) + this.span;
  }

  move(to: Place): void {
    this.#overwritten.push(
      this.#enteredAt[to] as number,
      this.#ringEnteredAt[ringOf(this.lanes, to, 0)] as number,
      this.#ringEnteredAt[ringOf(this.lanes, to, 1)] as number,
    );
    this.#stamp(to, this.moves.push(to));
  }

  /** Takes back every move after a tick. */
  rewind(tick: number): void {
    while (this.tick > tick) {
      const place = this.moves.pop() as Place;
      this.#ringEnteredAt[ringOf(this.lanes, place, 1)] = this.#overwritten.pop() as number;
      this.#ringEnteredAt[ringOf(this.lanes, place, 0)] = this.#overwritten.pop() as number;
      this.#enteredAt[place] = this.#overwritten.pop() as number;
    }
  }

  #stamp(place: Place, tick: number): void {
    this.#enteredAt[place] = tick;
    this.#ringEnteredAt[ringOf(this.lanes, place, 0)] = tick;
    this.#ringEnteredAt[ringOf(this.lanes, place, 1)] = tick;
  }
}
