import type { Cell, GameEvent, GameView } from '@snake/core';
import { bodyColor, type ColorName } from '../theme/colors.js';
import { isSameJson } from '../values/sameness.js';
import type { SnakeShape } from './snake-shape.js';
import { spotOf, type Spot } from './spot.js';
import type { StaleCells } from './stale-cells.js';
import { steps } from './track.js';

const EFFECT_MS = 400;

/** A lost life takes longer to read than a bite, so it shows up to this age. */
export const LOST_LIFE_AGE = 3.5;

/** Where nothing may move, a lost life shows as a still picture for this many ticks. */
const STILL_TICKS = 4;

/** Ticks that are stepped with no frame between them must not pile effects up. */
const MOST_EFFECTS = 32;

/** The age at which remains are drawn. Each new value repaints them all, so a long body's fade in a few steps. */
function fadeAt(age: number, cells: number): number {
  const count = cells > 200 ? 2 : 12;
  return Math.floor(age * count) / count;
}

/** A snake that has lost a life. */
export interface Loss {
  /** Its place in `game.snakes`. */
  readonly snake: number;
  readonly color: ColorName;
  /** The cells that it was in. */
  readonly remains: ReadonlyMap<Spot, Cell>;
  /** The age at which those are drawn. */
  fade?: number;
}

/** A bite, a crash, a lost life or a mode's emission, while it is acted out. */
export interface Effect {
  readonly event: GameEvent;
  /** When it starts, by `performance.now()`. */
  start: number;
  /** How old it was on the last frame. All but a lost life are over at 1. */
  age: number;
  /** Where crumbs fly out from. */
  burst?: Cell;
  /** The place in `game.snakes` of a snake that has run into something. */
  crashed?: number;
  loss?: Loss;
}

/** Acts out events. It holds nothing of the game, so it plays on through a jump. */
export class Effects {
  playing: Effect[] = [];
  /** The events that were told last. */
  #latest: readonly GameEvent[] = [];

  /** Without motion, all that it shows is a lost life. */
  constructor(readonly isSmooth: boolean) {}

  get needsFrames(): boolean {
    return this.isSmooth && this.playing.length > 0;
  }

  /** Takes a tick's events, with the snakes as they were drawn before it. */
  add(
    events: readonly GameEvent[],
    game: GameView,
    shapes: readonly SnakeShape[],
    stale?: StaleCells,
  ): void {
    if (this.isSmooth) this.#latest = events;
    this.age(game, stale);
    for (const event of events) {
      const effect: Effect = { event, start: performance.now(), age: 0 };
      if (event.type === 'respawn') {
        const onBoard = (at: number, cells: number) => Math.max(0, Math.min(at, cells - 1));
        effect.burst = { x: onBoard(event.cell.x, game.cols), y: onBoard(event.cell.y, game.rows) };
        const { livery = event.player, trail = [] } = shapes[event.player] ?? {};
        const remains = new Map([...trail.values()].map((cell) => [spotOf(cell), cell]));
        effect.loss = { snake: event.player, color: bodyColor(livery), remains };
      } else if (!this.isSmooth) continue;
      else if (event.type === 'eat') {
        effect.burst = event.cell;
        effect.start += Math.min(game.tickMs / 2, 100);
      } else if (event.type === 'die') {
        const snake = game.snakes[event.player];
        if (!snake) continue;
        const { x, y } = snake.head;
        const { dx, dy } = steps[snake.direction];
        // A snake that was killed where it lay ran into nothing.
        const ahead = spotOf(event.cell) === spotOf(snake.head) ? 0 : 0.5;
        effect.burst = { x: x + dx * ahead, y: y + dy * ahead };
        if (ahead) effect.crashed = event.player;
      } else if (event.type !== 'mode') continue;
      // After a rollback, the same event may be told again.
      if (!this.playing.some((each) => isSameJson(each.event, event))) this.playing.push(effect);
    }
  }

  /** Ages the effects to the present, drops those that are over, and marks the remains that have faded. */
  age({ tick }: GameView, stale?: StaleCells): void {
    this.playing = this.playing.filter((effect, index, { length }) => {
      const { event, start, loss } = effect;
      const age = (effect.age = this.isSmooth
        ? Math.max((performance.now() - start) / EFFECT_MS, 0)
        : 1);
      if (!loss) return age < 1 && length - index <= MOST_EFFECTS;
      const ticks = tick - event.tick;
      const isOn = ticks >= 0 && (this.isSmooth ? age < LOST_LIFE_AGE : ticks < STILL_TICKS);
      const fade = isOn ? fadeAt(age, loss.remains.size) : undefined;
      if (stale && fade !== loss.fade) loss.remains.forEach(stale.mark);
      loss.fade = fade;
      return isOn;
    });
  }

  /** The events of a game's last tick, if they were told. */
  eventsOf(game: GameView): GameEvent[] {
    return this.#latest.filter(({ tick }) => tick === game.tick);
  }
}
