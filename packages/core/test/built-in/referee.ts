// Fairness, judged from what a player can see. It shares no code with the modes.
import { directions, type Cell, type Direction, type Game, type GameView } from '@snake/core';
import { cellsOf } from '../support/observe.js';
import { playTick } from './play.js';
import { view } from './view.js';

const MOVES = 3;
const WARNINGS = /^(blast-zone|closing|spike-bud)$/;
/** Solid, but gone again without a bite, or never deadly. */
const PASSING = /^(spike|fire|crate)$/;

const back = (way: Direction) => directions[(directions.indexOf(way) + 2) % 4];
const indexOf = (game: GameView, { x, y }: Cell) => y * game.cols + x;
const tileOf = (game: GameView, { x, y }: Cell) => game.tileAt(x, y) ?? '';

const isDanger = (game: GameView, cell: Cell) =>
  /^(gate|shield)/.test(tileOf(game, cell)) ||
  (game.cellAt(cell.x, cell.y) === 'wall' && tileOf(game, cell) !== 'crate');

function cellsNear(game: GameView, cell: Cell | undefined, heading: Direction, moves: number) {
  if (!cell || !moves) return [];
  return directions
    .filter((way) => way !== back(heading))
    .flatMap((way): Cell[] => {
      const next = game.neighbor(cell, way);
      return next ? [next, ...cellsNear(game, next, way, moves - 1)] : [];
    });
}

const isNearHead = (game: GameView, { x, y }: Cell) =>
  game.snakes
    .flatMap(({ head, direction, alive }) => (alive ? cellsNear(game, head, direction, MOVES) : []))
    .some((cell) => cell.x === x && cell.y === y);

function canPass(game: GameView, from: Cell, to: Cell, way: Direction): boolean {
  const post = way === 'up' || way === 'down' ? 'gate-horizontal' : 'gate-vertical';
  const tile = tileOf(game, to);
  if (tile === post || tileOf(game, from) === post) return false;
  if (tile.startsWith('shield') && tile.includes(back(way))) return false;
  return game.cellAt(to.x, to.y) !== 'wall' || PASSING.test(tile);
}

/** The cells that a head could get to, once bodies and passing dangers are out of the way. */
function reach(game: GameView): Set<number> {
  const queue = game.snakes.filter(({ alive }) => alive).map(({ head }) => head);
  const found = new Set(queue.map((cell) => indexOf(game, cell)));
  for (const from of queue) {
    for (const way of directions) {
      const to = game.neighbor(from, way);
      if (!to || found.has(indexOf(game, to)) || !canPass(game, from, to, way)) continue;
      found.add(indexOf(game, to));
      queue.push(to);
    }
  }
  return found;
}

/** Whether the heads can get to less food, with its keys, than they are due and have room for. */
function isShortOfFood(game: GameView): boolean {
  const found = reach(game);
  const isFound = (cell: Cell | undefined) => !!cell && found.has(indexOf(game, cell));
  const { locks = [] } = (game.modeState('keys') ?? {}) as any;
  const inReach = game.food.filter((food) => {
    const lock = locks.find(({ cell }) => cell.x === food.x && cell.y === food.y);
    if (!lock) return food.kind === 'apple' && isFound(food);
    return isFound(lock.key) && directions.some((way) => isFound(game.neighbor(food, way)));
  });
  return (
    inReach.length < game.options.food &&
    cellsOf(game).some(
      (cell) => isFound(cell) && game.cellAt(cell.x, cell.y) === 'empty' && !tileOf(game, cell),
    )
  );
}

/** Plays a game, and throws at the first danger with no warning or food out of reach. */
export function referee(game: Game, ticks: number): void {
  const foul = (what: string) => {
    const rules = JSON.stringify(game.options);
    throw new Error(`${what} on tick ${game.tick} of ${rules}\n${view(game).join('\n')}`);
  };
  // The board's own walls are no surprise.
  const wasDanger = cellsOf(game).map((cell) => isDanger(game, cell) && !tileOf(game, cell));
  const warnedAt = wasDanger.map(() => Infinity);
  let wasShort = false;

  const check = (changed: readonly Cell[], hasEaten: boolean) => {
    for (const cell of changed) {
      const i = indexOf(game, cell);
      const isSurprise = isDanger(game, cell) && !wasDanger[i] && game.tick - warnedAt[i] < MOVES;
      if (isSurprise && isNearHead(game, cell)) foul(`A danger appeared at (${cell.x}, ${cell.y})`);
      wasDanger[i] = isDanger(game, cell);
      warnedAt[i] = WARNINGS.test(tileOf(game, cell)) ? Math.min(warnedAt[i], game.tick) : Infinity;
    }
    if (!changed.length && !wasShort) return;
    // Food that a mode takes away, at a bite or with a wall, is replaced on the next tick.
    const hasWalled = changed.some((cell) => isDanger(game, cell) && !tileOf(game, cell));
    const isShort = isShortOfFood(game);
    if (isShort && wasShort && !hasEaten && !hasWalled) foul('Food is out of reach');
    wasShort = isShort;
  };

  check(cellsOf(game), false);
  while (game.tick < ticks) {
    const events = playTick(game);
    if (game.result) return;
    check(
      game.changedCells,
      events.some(({ type }) => type === 'eat'),
    );
  }
}
