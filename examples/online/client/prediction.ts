import { restoreGame, type Direction, type Game, type GameEvent, type GameView } from '@snake/core';
import { Helm, playTick } from '../shared/helm.js';
import {
  LEFT,
  MAX_TURN_DISTANCE,
  type Deadlines,
  type Move,
  type RoundView,
  type TickReport,
  type Turn,
} from '../shared/protocol.js';
import { allModes, TICK_MS } from '../shared/rules.js';

/** The board waits rather than guess further ahead than this. */
const MAX_GUESSED_TICKS = 6;

/** Three seconds. */
const CRASH_TICKS = 24;

const restore = (snapshot: string) => restoreGame(snapshot, { modes: allModes });

/** A rival is taken to go straight on, but not into a crash, which people mostly avoid. */
function guessMove(game: GameView, player: number): Move | undefined {
  const safe = game.safeMoves(player);
  const goesOn = safe.some((direction) => direction === game.snakes[player]?.direction);
  return safe[0] && !goesOn ? [player, safe[0]] : undefined;
}

/** A crash that has cost a life, which may have been the last. */
export type Crash = Extract<GameEvent, { type: 'die' | 'respawn' }>;

/** A player's snake in one round. */
export type Place = Pick<RoundView, 'number' | 'you'>;

/** The server's game, and a guess some ticks ahead of it that has the player's own turns. */
export class Prediction {
  /** The game after the last tick that the server has reported. */
  confirmed: Game;
  /** The game to draw. */
  shown: Game;
  readonly number: number;
  readonly names: readonly string[];
  readonly you: number | null;
  /** Whether the player was offline for so long that the room took them for a newcomer. */
  readonly hasLostPlace: boolean;
  /** The player's latest crash. Only the server's word counts, since a guess may be taken back. */
  crash: Crash | undefined;
  #deadlines: Deadlines;
  /** Turns that have been sent, but not reported back. */
  #turns: Turn[] = [];
  #confirmedEvents: readonly GameEvent[] = [];
  #toldTick: number;

  /** `before` is what the page had on its last connection, if that was lost. */
  constructor({ number, snapshot, names, you, deadlines }: RoundView, before?: Place) {
    this.shown = this.confirmed = restore(snapshot);
    this.number = number;
    this.names = names;
    this.you = you ?? (before?.number === number ? before.you : null);
    this.hasLostPlace = this.you !== you;
    this.#deadlines = deadlines;
    this.#toldTick = this.confirmed.tick;
  }

  /** Whether the player has a snake in play. */
  get isAlive(): boolean {
    const { result, snakes } = this.confirmed;
    return !result && this.you !== null && !!snakes[this.you]?.alive;
  }

  /** Whether a bot steers the player's snake. */
  get isHeld(): boolean {
    return this.you !== null && this.#deadlines[this.you] !== null && !this.#turns.length;
  }

  /** While a bot steers, the whole seconds that the player has to take over. */
  get secondsToSteer(): number {
    const ticks = (this.#deadlines[this.you ?? -1] ?? 0) - this.confirmed.tick;
    return Math.max(1, Math.ceil((ticks * TICK_MS) / 1000));
  }

  /** Whether the player is out for leaving their snake to the bot too long. */
  get hasTimedOut(): boolean {
    const { result, snakes } = this.confirmed;
    const snake = snakes[this.you ?? -1];
    // When all time out together, the round ends with their snakes alive.
    const haveAll = result?.reason === LEFT && result.winner === null;
    return snake?.alive ? haveAll : snake?.death === LEFT;
  }

  /** The player's crash, for as long as it is news. */
  get freshCrash(): Crash | undefined {
    const { crash, confirmed } = this;
    return crash && !confirmed.result && confirmed.tick < crash.tick + CRASH_TICKS
      ? crash
      : undefined;
  }

  /** Takes a turn for the next tick on show that has none. Returns it if it is worth sending. */
  steer(direction: Direction): Turn | undefined {
    const { shown, you } = this;
    if (you === null || !this.isAlive) return undefined;
    // The game knows which turns count: no repeat, no reversal, and two at most.
    const trial = shown.clone();
    for (const turn of this.#turns) if (turn.tick > shown.tick) trial.turn(turn.direction, you);
    if (!trial.turn(direction, you) && !this.isHeld) return undefined;

    const turn = { direction, tick: Math.max(shown.tick, this.#turns.at(-1)?.tick ?? 0) + 1 };
    this.#turns.push(turn);
    return turn;
  }

  confirm(report: TickReport): void {
    const { moves, deadlines, snapshot } = report;
    const game = this.confirmed.clone();
    this.#confirmedEvents = playTick(game, report);
    this.crash = this.#confirmedEvents.find((event) => this.#isOwnCrash(event)) ?? this.crash;
    this.confirmed = snapshot ? restore(snapshot) : game;
    this.#deadlines = deadlines ?? this.#deadlines;
    // A turn that the server has dropped is never reported, so it is forgotten with age.
    const played = moves.find(([player]) => player === this.you)?.[2];
    const oldest = played ?? game.tick - MAX_TURN_DISTANCE;
    this.#turns = this.#turns.filter(({ tick }) => tick > oldest);
  }

  /** Rolls back to the confirmed game and plays on to a tick. Returns the events not yet told. */
  show(tick: number): GameEvent[] {
    const { confirmed, you } = this;
    const helms = this.names.map(
      (_, player) =>
        new Helm(player, this.#deadlines[player] !== null, player === you ? [...this.#turns] : []),
    );
    const last = Math.min(Math.max(tick, this.shown.tick), confirmed.tick + MAX_GUESSED_TICKS);
    const events = [...this.#confirmedEvents];
    let game = confirmed;
    while (game.tick < last && !game.result) {
      const moves = helms.map((helm) =>
        helm.isHeld || helm.player === you ? helm.takeMove(game) : guessMove(game, helm.player),
      );
      const next = game.clone();
      const guessed = playTick(next, { moves: moves.filter((move) => !!move) });
      // Only the server ends a round.
      if (next.result) break;
      events.push(...guessed);
      game = next;
    }
    this.shown = game;
    const untold = events.filter((event) => event.tick > this.#toldTick || game.result);
    this.#toldTick = Math.max(this.#toldTick, game.tick);
    this.#confirmedEvents = [];
    return untold;
  }

  #isOwnCrash(event: GameEvent): event is Crash {
    if (event.type !== 'die' && event.type !== 'respawn') return false;
    // A twin crashes for its player.
    return this.confirmed.snakes[event.player]?.player === this.you;
  }
}
