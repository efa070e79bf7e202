import { defineMode, type Cell, type ModeContext, type Segment, type SnakeView } from '../index.js';
import {
  FAIR_MOVES,
  isBare,
  isSame,
  keyOf,
  living,
  needs,
  rotate,
  snakeOf,
  swapTile,
  tileOn,
} from '../mode-kit/index.js';
import { spikes1 } from './earlier/spikes.js';
import { contentOf } from './parts/cells.js';
import { runwaysIn } from './parts/respawns.js';

/** How a snake lay after a tick: the `keyOf` its two ends, and its `coverOf`. */
type Pose = Record<'head' | 'tail' | 'cover', number>;

/**
 * It changes on every tick, so it is one list of numbers, which is the quickest to copy. First comes
 * each snake's pose. Then comes each bud, as the `keyOf` its cell plus `A_TICK` for each tick that it
 * has still to grow.
 */
type State = number[];
type Context = Pick<ModeContext<State, 'spike-bud' | 'spike'>, 'game' | 'edit'>;

/** More than the key of any cell. */
const A_TICK = 1 << 20;

const SIDES = ['up', 'right', 'down', 'left'] as const;

const cellOf = (key: number): Cell => ({ x: key & 1023, y: (key >> 10) & 1023 });

const digestOf = (key: number): number => Math.imul(key, key);

/** A digest of the cells that a snake covers, in any order. A move changes it only by its two ends. */
const coverOf = (snake: SnakeView): number =>
  snake.alive ? snake.body().reduce((cover, cell) => (cover + digestOf(keyOf(cell))) | 0, 0) : -1;

const poseIn = (state: Readonly<State>, player: number) =>
  ({ head: state[3 * player], tail: state[3 * player + 1], cover: state[3 * player + 2] }) as Pose;

function wither({ game, edit }: Context, cell: Cell | undefined): void {
  const tile = cell && game.tileAt(cell.x, cell.y);
  if (cell && (tile === 'spike' || tile === 'spike-bud'))
    edit({ type: 'set-tile', cell, tile: null });
}

function witherRound(context: Context, centre: Cell): void {
  const { game } = context;
  for (const way of SIDES) wither(context, game.neighbor(centre, way));
}

/** For a body that has changed by more than a move, which is rare enough for a search of the board. */
function witherStrays(context: Context): void {
  const { game } = context;
  // The board hides a body that lies under a solid tile, such as fire.
  const bodies = new Set(living(game).flatMap((snake) => snake.body().map(keyOf)));
  const touchesBody = (cell: Cell): boolean =>
    SIDES.some((way) => bodies.has(keyOf(game.neighbor(cell, way) ?? cell)));
  for (let y = 0; y < game.rows; y++) {
    for (let x = 0; x < game.cols; x++) {
      if (game.tileAt(x, y) && !touchesBody({ x, y })) wither(context, { x, y });
    }
  }
}

/** Grows buds on both sides of a segment, and adds their keys to `sprouted`. */
function sprout({ game, edit }: Context, segment: Segment, sprouted: number[]): void {
  for (const quarters of [1, 3]) {
    const cell = game.neighbor(segment, rotate(segment.direction, quarters));
    if (!cell || !isBare(game, cell)) continue;
    edit({ type: 'set-tile', cell, tile: 'spike-bud' });
    sprouted.push(keyOf(cell));
  }
}

/** Clears up after a snake that has done anything but one move, and returns its `coverOf`. */
function catchUp(context: Context, snake: SnakeView, before: Pose): number {
  // A snake that has turned round or shrunk has forgotten where its tail was.
  const oldTail = cellOf(before.tail);
  if (!isSame(oldTail, snake.previousTail) && contentOf(context.game, oldTail) !== 'snake')
    witherRound(context, oldTail);
  // One that has waited, or grown and turned round, has left no cell.
  const cover = coverOf(snake);
  const gain = (cover - before.cover) | 0;
  if (gain && gain !== digestOf(keyOf(snake.tail))) witherStrays(context);
  return cover;
}

/** Tends the spikes at both ends of a snake, and returns its pose. */
function follow(context: Context, snake: SnakeView, before: Pose, sprouted: number[]): Pose {
  const { head: headCell, previousTail } = snake;
  const head = keyOf(headCell);
  const tail = keyOf(snake.tail);
  const [neck, vacated] = [keyOf(snake.previousHead), keyOf(previousTail)];
  // A tail takes all the spikes that it passes, even those beside another part of a body, or a snake
  // that went round in a tight loop would keep itself shut in.
  if (vacated !== tail) witherRound(context, previousTail);
  const cover =
    head !== neck && neck === before.head && vacated === before.tail
      ? (before.cover + digestOf(head) - (vacated === tail ? 0 : digestOf(vacated))) | 0
      : catchUp(context, snake, before);

  if (snake.alive) {
    wither(context, headCell);
    // A head that waits, or has just swapped places with its tail, is never shut in.
    if (head === neck) witherRound(context, headCell);
    else {
      const newSegments = context.game.tick === 1 ? snake.length : 1;
      for (let i = 0; i < newSegments; i++) sprout(context, snake.segment(i) as Segment, sprouted);
    }
  }
  return { head, tail, cover };
}

/**
 * The cells beside a body grow buds, which are deadly spikes three ticks later. Only the two ends of
 * a body change, so a tick costs the same at any length.
 */
export const spikes = defineMode({
  name: 'spikes',
  version: 2,
  tiles: { 'spike-bud': {}, spike: { solid: true, temporary: true } },
  refuses: needs({ side: 6 }),
  state: (): State => [],
  setup(context) {
    context.state = context.game.snakes.flatMap((snake) => [
      keyOf(snake.head),
      keyOf(snake.tail),
      coverOf(snake),
    ]);
  },
  // A snake that an edit has put elsewhere counts as standing still, which shows only until it moves.
  steer(context) {
    const { game } = context;
    for (let i = 0; i < game.snakes.length; i++) {
      const snake = snakeOf(game, i);
      if (
        isSame(snake.head, snake.previousHead) &&
        coverOf(snake) !== poseIn(context.frozenState, i).cover
      )
        witherStrays(context);
    }
  },
  judge: ({ game }, { to }) => (tileOn(game, to) === 'spike' ? { die: 'spike' } : undefined),
  afterTick(context, events) {
    const { game, edit, frozenState: before } = context;
    // A plain object, since each read of the context itself is a call.
    const board = { game, edit };
    // The last picture keeps the spike that ended the game.
    if (events.length && !living(game).length) return;

    const state: State = [];
    const sprouted: number[] = [];
    for (let i = 0; i < game.snakes.length; i++) {
      const { head, tail, cover } = follow(board, snakeOf(game, i), poseIn(before, i), sprouted);
      state.push(head, tail, cover);
    }
    for (const cell of runwaysIn(game, events)) wither(board, cell);

    for (let i = state.length; i < before.length; i++) {
      const bud = before[i] as number;
      // A bud that has withered and grown again starts afresh.
      if (sprouted.includes(bud % A_TICK)) continue;
      if (bud >= 2 * A_TICK) state.push(bud - A_TICK);
      else swapTile(board, cellOf(bud), 'spike-bud', 'spike');
    }
    for (const key of sprouted) state.push(key + FAIR_MOVES * A_TICK);
    context.state = state;
  },
  earlier: [spikes1],
});
