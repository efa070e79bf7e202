import type { Edit } from './edit.js';
import type { GameEvent, Reason } from './events.js';
import type { GameView } from './game.js';
import type { Cell, Direction } from './geometry.js';
import type { GameOptions, ResolvedOptions } from './options.js';

/** A kind of terrain. It lies under snakes and food. */
export interface TileKind {
  /** Makes it kill as a wall does. */
  readonly solid?: boolean;
  /** Says that a solid tile will go again, so that its cell still has to be filled for a win. */
  readonly temporary?: boolean;
}

/** A move that is being judged. */
export interface Move {
  /** The snake's place in `game.snakes`. */
  readonly player: number;
  /** Where its head is. */
  readonly from: Cell;
  /** Where its head is going. At a deadly edge, this is one step off the board. */
  readonly to: Cell;
  /** The heading of the move. */
  readonly direction: Direction;
  /** What would kill the snake, by the rules and the modes that have judged so far. */
  readonly reason: Reason | undefined;
}

/** What a mode's `judge` decides about a move. */
export type MoveVerdict = 'pass' | 'enter' | { readonly to: Cell } | { readonly die: Reason };

/** What every hook of a mode can read. It can be destructured. */
export interface ReadingContext<State = unknown> {
  /** The game, read-only. */
  readonly game: GameView;
  /** The mode's own data. */
  readonly state: Readonly<State>;
}

/** What `setup`, `steer` and `afterTick` are given. It can be destructured. */
export interface ModeContext<State = unknown, Tile extends string = string> {
  /** The game, read-only. */
  readonly game: GameView;
  /** The mode's own data. Change it in place, or assign to it. It must stay JSON. */
  state: State;
  /** The same data as the last hook left it. Unlike `state`, reading it makes no copy. */
  readonly frozenState: Readonly<State>;
  /** A whole number below `bound`, from a stream that the seed and the mode's name decide. */
  readonly random: (bound: number) => number;
  /** A seeded floor cell with nothing on it, not even a tile, or `undefined` if none passes `filter`. */
  readonly freeCell: (filter?: (cell: Cell) => boolean) => Cell | undefined;
  /** Makes any edit, as `game.edit` does. It is not recorded, because a replay runs the mode again. */
  readonly edit: (change: Edit<Tile>) => Edit | undefined;
  /** Adds `{ type: 'mode', mode, name, data }` to the tick's events. `data` is JSON. */
  readonly emit: (name: string, data?: unknown) => void;
}

/** A rule written as code. It runs inside the tick, so clones, saves, replays and bots follow it. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a list holds modes of every state
export interface Mode<State = any, Tile extends string = any> {
  /** How stored games name it: up to 64 characters, with no space or `@`. */
  readonly name: string;
  /** A whole number. Raise it whenever the rule changes. */
  readonly version: number;
  /** Its older versions, each as the members in which it differs. Only stored games play them. */
  readonly earlier?: readonly EarlierVersion[];
  /**
   * Modes run from the lowest up, and then by name.
   * @default 0
   */
  readonly priority?: number;
  /** Rules that it brings. `foodKinds` are joined by `kind`. Otherwise the caller's win. */
  readonly options?: Omit<GameOptions, 'seed' | 'modes'>;
  /** Kinds of food that are no meal. A bite of one adds nothing to `eaten` or the level, and stills no hunger. */
  readonly snacks?: readonly string[];
  /** Says that bodies may lie over each other, so that a board is filled only once no open cell shows. */
  readonly overlaps?: boolean;
  /** Gives each player a second snake, which `steer` directs unless it is `'mirrored'`. The two share a score and an end. */
  readonly twin?: boolean | 'mirrored';
  /** Its kinds of terrain, by name. */
  readonly tiles?: Readonly<Record<Tile, TileKind>>;
  /** Returns why it cannot be played under these options, such as `'needs a board of 8x8'`. `createGame` then refuses them. */
  readonly refuses?: (options: ResolvedOptions) => string | false | undefined;
  /** Returns its own data at the start, as JSON. The data is cloned and saved with the game. */
  readonly state?: () => State;
  /** Called once, when a game is made and has its first food. */
  readonly setup?: (context: ModeContext<State, NoInfer<Tile>>) => void;
  /** Called before each move, with the heading that the player's turns give. A returned direction replaces it, unless it is a reversal. */
  readonly steer?: (
    context: ModeContext<State, NoInfer<Tile>>,
    player: number,
    direction: Direction,
  ) => Direction | Nothing;
  /** Returns a verdict on a move, or nothing to let the verdict so far stand. It only reads, since `safeMoves` asks it too. */
  readonly judge?: (context: ReadingContext<State>, move: Move) => MoveVerdict | Nothing;
  /** Called after the snakes have moved and food is refilled, and before the game's end is decided. */
  readonly afterTick?: (
    context: ModeContext<State, NoInfer<Tile>>,
    events: readonly GameEvent[],
  ) => void;
  /** Returns cells worth heading for besides food, such as a key. It only reads. */
  readonly goals?: (context: ReadingContext<State>, player: number) => readonly Cell[] | Nothing;
}

/** An older version of a mode. It lacks each member that it sets to `undefined`. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- its state need not be today's
export type EarlierVersion<State = any, Tile extends string = any> = Pick<Mode, 'version'> &
  Partial<Omit<Mode<State, Tile>, 'name' | 'earlier'>>;

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a hook needs no `return`
type Nothing = undefined | void;
