import { randomUUID } from 'node:crypto';
import { createGame, type Game } from '@snake/core';
import { Helm, playTick } from '../shared/helm.js';
import {
  HOLD_SECONDS,
  MAX_TURN_DISTANCE,
  PING_MS,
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
  readonly #people: readonly { heardAt: number; steeredAt: number }[];
  #reportedHeld: string;
  #reportedDeadlines: string;

  constructor(
    readonly setup: Setup,
    seed: string = randomUUID(),
  ) {
    const { people, bots } = setup;
    this.game = createGame({ ...rulesOf(setup), seed });
    this.game.start();
    this.#helms = Array.from({ length: people + bots }, (_, i) => new Helm(i, i >= people));
    this.#people = Array.from({ length: people }, () => ({ heardAt: 0, steeredAt: 0 }));
    this.#reportedHeld = this.held.join();
    this.#reportedDeadlines = this.deadlines.join();
  }

  /** The snakes that a bot steers. */
  get held(): number[] {
    return this.#helms.filter(({ isHeld }) => isHeld).map(({ player }) => player);
  }

  get deadlines(): number[] {
    return this.#people.map(({ steeredAt }, player) =>
      this.#helms[player]?.isHeld ? Math.max(0, steeredAt + MAX_HELD_TICKS) : 0,
    );
  }

  get snapshot(): string {
    return JSON.stringify(this.game.snapshot({ seed: false }));
  }

  hear(player: number): void {
    const person = this.#people[player];
    if (person) person.heardAt = this.game.tick;
  }

  /** Gives a snake to a bot, until its player turns again. */
  hold(player: number): void {
    const helm = this.#helms[player];
    if (!helm) return;
    helm.isHeld = true;
    // A turn that was already waiting would take the snake back for nobody.
    helm.turns.length = 0;
  }

  /** Takes a snake off the board on the next tick. */
  remove(player: number): void {
    const person = this.#people[player];
    if (person) person.steeredAt = -Infinity;
    this.hold(player);
  }

  ask(player: number, turn: Turn): void {
    // Even a turn that is too late to play shows that its player has not gone.
    const person = this.#people[player];
    if (person) person.steeredAt = this.game.tick;
    const turns = this.#helms[player]?.turns;
    const isNear = Math.abs(turn.tick - this.game.tick) <= MAX_TURN_DISTANCE;
    if (turns && isNear && turns.length < MAX_WAITING_TURNS) turns.push(turn);
  }

  /** Plays a tick, and returns what a page needs to play it too. */
  step(): TickReport {
    const { game } = this;
    const { draws } = game;
    const left: number[] = [];
    this.#people.forEach((person, player) => {
      if (game.tick - person.heardAt > MAX_SILENT_TICKS) this.hold(player);
      if (!this.#helms[player]?.isHeld) person.steeredAt = game.tick;
      if (game.tick - person.steeredAt > MAX_HELD_TICKS && game.snakes[player]?.alive)
        left.push(player);
    });
    const moves = this.#helms.map((helm) => helm.takeMove(game)).filter((move) => !!move);
    const played = { moves, ...(left.length > 0 && { left }) };
    playTick(game, played);

    const { held, deadlines } = this;
    const hasNewHeld = held.join() !== this.#reportedHeld;
    this.#reportedHeld = held.join();
    const hasNewDeadlines = deadlines.join() !== this.#reportedDeadlines;
    this.#reportedDeadlines = deadlines.join();
    return {
      ...played,
      ...(hasNewHeld && { held }),
      ...(hasNewDeadlines && { deadlines }),
      ...(game.draws > draws && { snapshot: this.snapshot }),
    };
  }
}
