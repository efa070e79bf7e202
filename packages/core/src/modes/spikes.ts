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
type Context = ModeContext<State, 'spike-bud' | 'spike'>;

/** More than the key of any cell. */
const A_TICK = 1 << 20;

const SIDES = ['up', 'right', 'down', 'left'] as const;

const cellOf = (key: number): Cell => ({ x: key & 1023, y: (key >> 10) & 1023 });

/** A snake that an edit has put elsewhere stands still too, until its next move. */
const standsStill = ({ head, previousHead }: SnakeView): boolean => isSame(head, previousHead);

const digestOf = (cell: Cell): number => Math.imul(keyOf(cell), keyOf(cell));

/** A digest of the cells that a snake covers, in any order. A move changes it only by its two ends. */
const coverOf = (snake: SnakeView): number =>
  snake.alive ? snake.body().reduce((cover, cell) => (cover + digestOf(cell)) | 0, 0) : -1;

const poseOf = ({ head, tail }: SnakeView, cover: number): State => [
  keyOf(head),
  keyOf(tail),
  cover,
];

const poseIn = (state: Readonly<State>, player: number) =>
  ({ head: state[3 * player], tail: state[3 * player + 1], cover: state[3 * player + 2] }) as Pose;

function wither(context: Context, cell: Cell | undefined): void {
  const tile = tileOn(context.game, cell);
  if (cell && (tile === 'spike' || tile === 'spike-bud'))
    context.edit({ type: 'set-tile', cell, tile: null });
}

function witherRound(context: Context, centre: Cell): void {
  for (const way of SIDES) wither(context, context.game.neighbor(centre, way));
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

/**
 * Clears up behind a snake, and returns its `coverOf`. A tail takes all the spikes that it passes, even
 * those beside another part of a body, or a snake that went round in a tight loop would keep itself
 * shut in.
 */
function followTail(context: Context, snake: SnakeView, before: Pose): number {
  const { head, tail, previousHead, previousTail } = snake;
  const hasTailMoved = !isSame(tail, previousTail);
  if (hasTailMoved) witherRound(context, previousTail);
  const isTailKnown = keyOf(previousTail) === before.tail;
  if (isTailKnown && keyOf(previousHead) === before.head && !isSame(head, previousHead))
    return (before.cover + digestOf(head) - (hasTailMoved ? digestOf(previousTail) : 0)) | 0;

  // A snake that has turned round or shrunk has forgotten where its tail was.
  const oldTail = cellOf(before.tail);
  if (!isTailKnown && contentOf(context.game, oldTail) !== 'snake') witherRound(context, oldTail);
  // One that has waited, or grown and turned round, has left no cell.
  const cover = coverOf(snake);
  const gain = (cover - before.cover) | 0;
  if (gain && gain !== digestOf(tail)) witherStrays(context);
  return cover;
}

function followHead(context: Context, snake: SnakeView, sprouted: number[]): void {
  const { head, length } = snake;
  wither(context, head);
  // A head that waits, or has just swapped places with its tail, is never shut in.
  if (standsStill(snake)) witherRound(context, head);
  else {
    const newSegments = context.game.tick === 1 ? length : 1;
    for (let i = 0; i < newSegments; i++) sprout(context, snake.segment(i) as Segment, sprouted);
  }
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
    context.state = context.game.snakes.flatMap((snake) => poseOf(snake, coverOf(snake)));
  },
  // An edit since the last tick shows only until the snake moves.
  steer(context) {
    const { game } = context;
    for (let i = 0; i < game.snakes.length; i++) {
      const snake = snakeOf(game, i);
      if (standsStill(snake) && coverOf(snake) !== poseIn(context.frozenState, i).cover)
        witherStrays(context);
    }
  },
  judge: ({ game }, { to }) => (tileOn(game, to) === 'spike' ? { die: 'spike' } : undefined),
  afterTick(context, events) {
    const { game, frozenState: before } = context;
    const snakes = [...game.snakes];
    // The last picture keeps the spike that ended the game.
    if (!snakes.some(({ alive }) => alive)) return;

    const state: State = [];
    const sprouted: number[] = [];
    snakes.forEach((snake, i) => {
      state.push(...poseOf(snake, followTail(context, snake, poseIn(before, i))));
      if (snake.alive) followHead(context, snake, sprouted);
    });
    for (const cell of runwaysIn(game, events)) wither(context, cell);

    for (let i = state.length; i < before.length; i++) {
      const bud = before[i] as number;
      // A bud that has withered and grown again starts afresh.
      if (sprouted.includes(bud % A_TICK)) continue;
      if (bud >= 2 * A_TICK) state.push(bud - A_TICK);
      else swapTile(context, cellOf(bud), 'spike-bud', 'spike');
    }
    for (const key of sprouted) state.push(key + FAIR_MOVES * A_TICK);
    context.state = state;
  },
  earlier: [spikes1],
});
