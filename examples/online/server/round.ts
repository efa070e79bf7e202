import { randomUUID } from 'node:crypto';
import { createGame, type Game } from '@snake/core';
import { Helm, playTick } from '../shared/helm.js';
import {
  HOLD_SECONDS,
  MAX_TURN_DISTANCE,
  PING_MS,
  type Deadlines,
  type TickReport,
  type Turn,
} from '../shared/protocol.js';
import { rulesOf, TICK_MS, type Setup } from '../shared/rules.js';

const MAX_WAITING_TURNS = 8;
/** A connection can fail with no word. After two missed pings, a bot steps in. */
const MAX_SILENT_TICKS = (2 * PING_MS) / TICK_MS;
const MAX_HELD_TICKS = (HOLD_SECONDS * 1000) / TICK_MS;

/** One game, with its secret seed. It knows nothing of sockets or clocks. */
export class Round {
  readonly game: Game;
  readonly #helms: readonly Helm[];
  /** For each person, the last ticks on which their page was heard and they had their snake. */
  readonly #people: readonly { readonly helm: Helm; heardAt: number; steeredAt: number }[];
  #reported: Deadlines;

  constructor(
    readonly setup: Setup,
    seed: string = randomUUID(),
  ) {
    const { people, bots } = setup;
    this.game = createGame({ ...rulesOf(setup), seed });
    this.game.start();
    this.#helms = Array.from({ length: people + bots }, (_, i) => new Helm(i, i >= people));
    this.#people = this.#helms.slice(0, people).map((helm) => ({ helm, heardAt: 0, steeredAt: 0 }));
    this.#reported = this.deadlines;
  }

  get deadlines(): Deadlines {
    return this.#people.map(({ helm, steeredAt }) =>
      helm.isHeld ? Math.max(0, steeredAt + MAX_HELD_TICKS) : null,
    );
  }

  get snapshot(): string {
    return JSON.stringify(this.game.snapshot({ seed: false }));
  }

  hear(player: number): void {
    const person = this.#people[player];
    if (person) person.heardAt = this.game.tick;
  }

  hold(player: number): void {
    this.#helms[player]?.hold();
  }

  /** Takes a snake off the board on the next tick. */
  remove(player: number): void {
    const person = this.#people[player];
    if (person) person.steeredAt = -Infinity;
    this.hold(player);
  }

  ask(player: number, turn: Turn): void {
    const person = this.#people[player];
    if (!person) return;
    // Even a turn that is too late to play shows that its player has not gone.
    person.steeredAt = this.game.tick;
    const isNear = Math.abs(turn.tick - this.game.tick) <= MAX_TURN_DISTANCE;
    if (isNear && person.helm.turns.length < MAX_WAITING_TURNS) person.helm.turns.push(turn);
  }

  /** Plays a tick, and returns what a page needs to play it too. */
  step(): TickReport {
    const { game } = this;
    const { draws, tick } = game;
    const left: number[] = [];
    this.#people.forEach((person, player) => {
      if (tick - person.heardAt > MAX_SILENT_TICKS) person.helm.hold();
      if (!person.helm.isHeld) person.steeredAt = tick;
      if (tick - person.steeredAt > MAX_HELD_TICKS && game.snakes[player]?.alive) left.push(player);
    });
    const moves = this.#helms.map((helm) => helm.takeMove(game)).filter((move) => !!move);
    const played = { moves, ...(left.length > 0 && { left }) };
    playTick(game, played);

    const before = this.#reported;
    const deadlines = (this.#reported = this.deadlines);
    return {
      ...played,
      ...(deadlines.join() !== before.join() && { deadlines }),
      ...(game.draws > draws && { snapshot: this.snapshot }),
    };
  }
}
