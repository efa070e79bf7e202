// The rules that hold on each tick.
import {
  directions,
  type Cell,
  type Direction,
  type Game,
  type GameEvent,
  type GameView,
} from '@snake/core';
import { cellsOf } from '../../support/observe.js';
import { Foul } from './foul.js';
import { brokenHabit } from './habits.js';
import { after, crashIn, gap, isAt, step } from './search.js';

const WARNING_TICKS = 3;
/** A mode may hear of another's doing a tick late. */
const TICKS_TO_TIDY = 2;
const TICKS_WITHOUT_FOOD = 30;
/** How often the safe moves that are not played are tried on a copy. */
const TICKS_BETWEEN_TRIALS = 5;

const keyOf = ({ x, y }: Cell) => `${x},${y}`;
const isWall = (game: GameView, { x, y }: Cell) => game.cellAt(x, y) === 'wall';
const isRivals = (game: GameView, death: string) =>
  game.options.players > 1 && ['snake', 'head-on'].includes(death);

/** `safeMoves` cannot know what rivals choose, but it must know all else. */
function checkSurvival(game: GameView, events: readonly GameEvent[], move: Direction): void {
  const death = crashIn(events)?.reason;
  if (death && !isRivals(game, death))
    throw new Foul('safe move', `${move} has ended in "${death}"`, game);
}

/** For how many ticks, up to a warning's worth, player 0 can leave the keys alone. */
function graceIn(game: Game): number {
  const next = game.clone();
  for (let ticks = 0; ticks < WARNING_TICKS; ticks++) {
    const death = crashIn(step(next, undefined))?.reason;
    if (death) return isRivals(game, death) ? WARNING_TICKS : ticks;
  }
  return WARNING_TICKS;
}

/** Whether player 0 can crash on a cell within some moves, into something that is not a snake. */
function canCrashOn(game: Game, cell: Cell, moves: number): boolean {
  if (!moves || game.result || gap(game.snakes[0].head, cell) > moves) return false;
  return directions.some((move) => {
    const [next, events] = after(game, move);
    const crash = crashIn(events);
    if (!crash) return canCrashOn(next, cell, moves - 1);
    // The tile that a head is leaving may be what kills it.
    const { x, y } = game.snakes[0].head;
    return (
      isAt(crash.cell, cell) &&
      !game.tileAt(x, y) &&
      !['self', 'snake', 'head-on'].includes(crash.reason)
    );
  });
}

/** A tile may go again, so only true walls take room away. */
function checkWin(game: GameView): void {
  const snakes = game.snakes.filter(({ alive }) => alive);
  const room = new Map(snakes.map(({ head }) => [keyOf(head), head]));
  for (const from of room.values()) {
    for (const cell of directions.map((way) => game.neighbor(from, way) ?? from)) {
      if (!isWall(game, cell) || game.tileAt(cell.x, cell.y)) room.set(keyOf(cell), cell);
    }
  }
  const left = snakes.reduce((cells, { length }) => cells - length, room.size);
  if (left > 0) throw new Foul('win', `a filled board has room for ${left} more`, game);
  const open = [...room.values()].filter(({ x, y }) =>
    ['empty', 'food'].includes(game.cellAt(x, y)),
  );
  if (open.length) throw new Foul('win', `a filled board shows ${open.length} open cells`, game);
}

/** Returns a function that plays a tick of a game, and throws if a rule is broken on it. */
export function watch(game: Game): (move: Direction | undefined) => readonly GameEvent[] {
  const tiles = new Map<string, Cell & { since: number; isSolid: boolean }>();
  const note = (cell: Cell) => {
    const since = tiles.get(keyOf(cell))?.since ?? game.tick;
    if (!game.tileAt(cell.x, cell.y)) tiles.delete(keyOf(cell));
    else tiles.set(keyOf(cell), { ...cell, since, isSolid: isWall(game, cell) });
  };
  cellsOf(game).forEach(note);
  const start = { head: game.snakes[0].head, grace: graceIn(game) };
  let [tidyAt, stockedAt] = [0, 0];

  function checkWarnings(): void {
    for (const cell of game.changedCells) {
      const { since = game.tick, isSolid = false } = tiles.get(keyOf(cell)) ?? {};
      const isGuarded = game.tileAt(cell.x, cell.y) && game.cellAt(cell.x, cell.y) === 'food';
      const isSudden =
        !isSolid && game.tick - since < WARNING_TICKS && (isWall(game, cell) || isGuarded);
      if (isSudden && canCrashOn(game, cell, WARNING_TICKS))
        throw new Foul('warning', `a danger has appeared at ${keyOf(cell)}`, game);
      note(cell);
    }
  }

  return (move) => {
    const [snake] = game.snakes;
    const safe = game.safeMoves();
    const course = move ?? snake.direction;
    for (const other of game.tick % TICKS_BETWEEN_TRIALS ? [] : safe) {
      if (other !== course) checkSurvival(...after(game, other), other);
    }
    const size = () => snake.length + snake.growth;
    const before = { size: size(), eaten: snake.eaten, score: snake.score };
    const events = step(game, move);
    if (safe.includes(course)) checkSurvival(game, events, course);
    if (game.result?.reason === 'filled') checkWin(game);
    if (game.result || !snake.alive) return events;
    if (game.elapsedMs >= (game.options.maxMs ?? Infinity))
      throw new Foul('clock', 'play goes on', game);
    // A new life needs a moment to find the snake, though a map's own start may not give it one.
    if (
      crashIn(events) &&
      graceIn(game) < (isAt(snake.head, start.head) ? start.grace : WARNING_TICKS)
    )
      throw new Foul('comeback', 'straight on ends in a crash', game);

    // All of the referee's own food makes a snake longer, which is the risk that a score costs.
    if ((snake.eaten > before.eaten || snake.score > before.score) && size() <= before.size)
      throw new Foul('farming', 'a meal has cost nothing', game);
    checkWarnings();
    const broken = brokenHabit(game, [...tiles.values()]);
    if (!broken) tidyAt = game.tick;
    if (game.tick - tidyAt >= TICKS_TO_TIDY) throw new Foul('left behind', broken!, game);
    if (game.food.length) stockedAt = game.tick;
    if (game.tick - stockedAt > TICKS_WITHOUT_FOOD) throw new Foul('stuck', 'no food comes', game);
    return events;
  };
}
