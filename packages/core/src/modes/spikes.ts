import {
  defineMode,
  type Cell,
  type GameView,
  type ModeContext,
  type Segment,
  type SnakeView,
} from '../index.js';
import {
  FAIR_MOVES,
  isBare,
  isSame,
  keyOf,
  needs,
  rectangle,
  rotate,
  snakeOf,
  swapTile,
  tileOn,
} from '../mode-kit/index.js';
import { spikes1 } from './earlier/spikes.js';
import { hasRespawned, runwaysIn } from './parts/respawns.js';

/**
 * It changes on every tick, so it is one list of numbers, which is the quickest to copy. First come
 * the `keyOf` each snake's tail, plus `A_TICK` if it stood still, and its length. Then comes each bud,
 * as the `keyOf` its cell plus `A_TICK` for each tick that it has still to grow.
 */
type State = number[];
type Context = ModeContext<State, 'spike-bud' | 'spike'>;

/** More than the key of any cell. */
const A_TICK = 1 << 20;

const SIDES = ['up', 'right', 'down', 'left'] as const;

const cellOf = (key: number): Cell => ({ x: key & 1023, y: (key >> 10) & 1023 });

const standsStill = ({ head, previousHead }: SnakeView): boolean => isSame(head, previousHead);

function isSpiked(game: GameView, cell: Cell): boolean {
  const tile = tileOn(game, cell);
  return tile === 'spike' || tile === 'spike-bud';
}

function touchesBody(game: GameView, cell: Cell): boolean {
  for (const way of SIDES) {
    const side = game.neighbor(cell, way);
    if (side && game.cellAt(side.x, side.y) === 'snake') return true;
  }
  return false;
}

function wither({ game, edit }: Context, cell: Cell | undefined): void {
  if (cell && isSpiked(game, cell)) edit({ type: 'set-tile', cell, tile: null });
}

function witherRound(context: Context, centre: Cell): void {
  for (const way of SIDES) wither(context, context.game.neighbor(centre, way));
}

/** For a snake that has shrunk, died or been put elsewhere, which is rare enough for a search of the board. */
function witherStrays(context: Context): void {
  const { game } = context;
  for (const cell of rectangle({ x: 0, y: 0 }, { x: game.cols - 1, y: game.rows - 1 }, 0)) {
    if (isSpiked(game, cell) && !touchesBody(game, cell)) wither(context, cell);
  }
}

/**
 * Clears up behind a snake. A tail takes all the spikes that it passes, even those beside another
 * part of a body, or a snake that went round in a tight loop would keep itself shut in.
 */
function followTail(
  context: Context,
  snake: SnakeView,
  oldTail: Cell,
  oldLength: number,
  isNew: boolean,
): void {
  const { game } = context;
  const { alive, tail, previousTail } = snake;
  if (alive && !isSame(tail, previousTail)) witherRound(context, previousTail);
  // A snake that has turned round has forgotten where its tail was.
  const isLeft =
    oldLength > 0 &&
    !isSame(oldTail, previousTail) &&
    game.cellAt(oldTail.x, oldTail.y) !== 'snake';
  if (isLeft) witherRound(context, oldTail);

  if ((alive ? snake.length : 0) < oldLength || isLeft || isNew) witherStrays(context);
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

function followHead(context: Context, snake: SnakeView, sprouted: number[]): void {
  const { head, length } = snake;
  wither(context, head);
  // A head that waits, or has just swapped places with its tail, is never shut in.
  if (standsStill(snake)) {
    witherRound(context, head);
    return;
  }
  const newSegments = context.game.tick === 1 ? length : 1;
  for (let i = 0; i < newSegments; i++) sprout(context, snake.segment(i) as Segment, sprouted);
}

function endsOf(snakes: readonly SnakeView[]): number[] {
  const ends = [];
  for (const snake of snakes)
    ends.push(
      keyOf(snake.tail) + (standsStill(snake) ? A_TICK : 0),
      snake.alive ? snake.length : 0,
    );
  return ends;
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
    context.state = endsOf(context.game.snakes);
  },
  // A snake that an edit has put elsewhere counts as standing still, which shows only until it moves.
  steer(context) {
    const { game } = context;
    for (let i = 0; i < game.snakes.length; i++) {
      const snake = snakeOf(game, i);
      if (standsStill(snake) && keyOf(snake.tail) + A_TICK !== context.frozenState[2 * i])
        witherStrays(context);
    }
  },
  judge: ({ game }, { to }) => (tileOn(game, to) === 'spike' ? { die: 'spike' } : undefined),
  afterTick(context, events) {
    const before = context.frozenState;
    const snakes = [...context.game.snakes];
    // The last picture keeps the spike that ended the game.
    if (!snakes.some(({ alive }) => alive)) return;

    const sprouted: number[] = [];
    snakes.forEach((snake, i) => {
      const [oldTail, oldLength] = [cellOf(before[2 * i] as number), before[2 * i + 1] as number];
      followTail(context, snake, oldTail, oldLength, hasRespawned(events, i));
      if (snake.alive) followHead(context, snake, sprouted);
    });
    for (const cell of runwaysIn(context.game, events)) wither(context, cell);

    const state = endsOf(snakes);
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
