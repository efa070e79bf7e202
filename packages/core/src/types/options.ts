import type { Segment } from './geometry.js';
import type { Mode } from './mode.js';

/** The name of a built-in maze. */
export type Maze = 'box' | 'corners' | 'cross' | 'lanes' | 'rooms';

/** A kind of food. */
export interface FoodKind {
  /** Its name, as it appears in `game.food` and in events. */
  readonly kind: string;
  /**
   * Cells gained by eating it. A negative number shrinks the snake.
   * @default 1
   */
  readonly grow?: number;
  /**
   * Points for eating it.
   * @default 1
   */
  readonly points?: number;
  /**
   * How often it is drawn, against the other kinds. At 0 it appears only by `every` or an edit.
   * @default 1, or 0 with `every`
   */
  readonly weight?: number;
  /** Ticks until it expires. */
  readonly lifetime?: number;
  /** More points for each tick of its `lifetime` that is left. */
  readonly pointsPerTickLeft?: number;
  /** Makes it a bonus, which appears each time this many ordinary foods have been eaten. */
  readonly every?: number;
  /** Makes it a poison, which kills the snake that bites it. */
  readonly deadly?: boolean;
}

/** Each `every` foods raise the level by one and take `byMs` off the tick, down to `minMs`. */
export interface SpeedUp {
  readonly every: number;
  readonly byMs: number;
  readonly minMs: number;
}

/** The rules of a game. All but `modes` are plain JSON. */
export interface GameOptions {
  /**
   * Decides where food appears. `7` and `'7'` are the same seed.
   * @default random
   */
  readonly seed?: string | number;
  /**
   * The board's width, 2 to 1024.
   * @default 20
   */
  readonly cols?: number;
  /**
   * The board's height, 2 to 1024.
   * @default 20
   */
  readonly rows?: number;
  /**
   * Game time per tick at level 1, 1 to 10,000.
   * @default 125
   */
  readonly tickMs?: number;
  /** `{ every, byMs, minMs }`: each `every` foods raise the level by one and take `byMs` off the tick, down to `minMs`. */
  readonly speedUp?: SpeedUp;
  /**
   * Each snake's starting length.
   * @default 3, or what fits
   */
  readonly length?: number;
  /**
   * The number of snakes, 1 to 4.
   * @default 1, or one for each head in `map` or `start`
   */
  readonly players?: number;
  /**
   * A head for each player, as `{ x, y, direction }`. The body trails straight behind it.
   * @default the middle cell, heading right
   */
  readonly start?: readonly Segment[];
  /**
   * Joins opposite edges.
   * @default false
   */
  readonly wrap?: boolean;
  /**
   * Makes the cell that a tail is leaving deadly.
   * @default false
   */
  readonly solidTail?: boolean;
  /** The board as text: `#` wall, `.` floor, `<>^v` heads, a digit twice for a portal pair. */
  readonly map?: string;
  /** More signs for `map`, as `{ SIGN: NAME }`. A name is a kind of food, or a tile of one of the modes. */
  readonly legend?: Readonly<Record<string, string>>;
  /** A built-in maze, scaled to the board. */
  readonly maze?: Maze;
  /**
   * How many ordinary foods are on the board at once, 0 to 10,000.
   * @default 1
   */
  readonly food?: number;
  /**
   * The kinds of food, up to 64.
   * @default [{ kind: 'apple' }]
   */
  readonly foodKinds?: readonly FoodKind[];
  /**
   * Whether a score is the sum of the foods' points, or a measure of pace.
   * @default 'points'
   */
  readonly scoring?: 'points' | 'pace';
  /** The score that wins. */
  readonly targetScore?: number;
  /** The tick on which time runs out. */
  readonly maxTicks?: number;
  /** Time runs out on the first tick at which `elapsedMs` reaches this. */
  readonly maxMs?: number;
  /**
   * Each player's lives, 1 to 99. A snake with one to spare comes back in place of dying.
   * @default 1
   */
  readonly lives?: number;
  /**
   * Who dies when heads meet. With `'longer'`, a snake that is longer than all that it meets survives.
   * @default 'both'
   */
  readonly headOn?: 'both' | 'longer';
  /** A snake that goes this many ticks without eating dies. */
  readonly starveAfter?: number;
  /** A player whose death ends the game, though others live. With a list, all of them must die. */
  readonly endWith?: number | readonly number[];
  /** Rules written as code, up to 64, in any order. As JSON, each is its name and version: `"zen@1"`. */
  readonly modes?: readonly Mode[];
}

type Filled<T, Keys extends keyof T> = Omit<T, Keys> & Required<Pick<T, Keys>>;

/** A kind of food with its defaults filled in. */
export type ResolvedFoodKind = Filled<FoodKind, 'grow' | 'points' | 'weight'>;

/** Options with every default filled in. They make the same game again. */
export interface ResolvedOptions extends Filled<
  GameOptions,
  | 'cols'
  | 'rows'
  | 'tickMs'
  | 'length'
  | 'players'
  | 'start'
  | 'wrap'
  | 'solidTail'
  | 'food'
  | 'scoring'
> {
  readonly seed: string;
  readonly foodKinds: readonly ResolvedFoodKind[];
}
