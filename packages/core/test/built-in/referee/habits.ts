// What a tile is for is learned by watching its mode play alone. In a mix it must keep to that.
import { createGame, directions, type Cell, type GameView, type Mode } from '@snake/core';
import { cellsOf } from '../../support/observe.js';
import { findMeal, isAt, step } from './search.js';

type Habit = (game: GameView, tiles: readonly Cell[]) => boolean;

const isBody = (game: GameView, cell: Cell) =>
  game.snakes.some((snake) => snake.alive && snake.body().some((part) => isAt(part, cell)));

const HABITS: Record<string, Habit> = {
  'lies on food': (game, tiles) => tiles.every((tile) => game.food.some((f) => isAt(f, tile))),
  'comes one to a food': (game, tiles) => tiles.length <= game.food.length,
  'touches a body': (game, tiles) =>
    tiles.every((tile) => directions.some((way) => isBody(game, game.neighbor(tile, way) ?? tile))),
};

/** The cells that hold a tile of a mode's, by the first word of the tile's name. */
function tilesOf(game: GameView, mode: Mode, cells: readonly Cell[]): Map<string, Cell[]> {
  const families = new Map<string, Cell[]>();
  for (const cell of cells) {
    const tile = game.tileAt(cell.x, cell.y);
    if (!tile || !mode.tiles?.[tile]) continue;
    const [family] = tile.split('-');
    families.set(family, [...(families.get(family) ?? []), cell]);
  }
  return families;
}

function learn(mode: Mode): Map<string, string[]> {
  const kept = new Map<string, string[]>();
  const game = createGame({ seed: 'habits', cols: 12, rows: 10, modes: [mode] });
  const cells = cellsOf(game);
  const fromStart = tilesOf(game, mode, cells);
  const possible = (family: string) =>
    Object.keys(HABITS).filter((habit) => habit === 'touches a body' || fromStart.has(family));
  while (mode.tiles && !game.result && game.score < 12 && game.food.length) {
    for (const move of findMeal(game, game.food[0], 0) ?? [undefined]) {
      step(game, move);
      for (const [family, tiles] of tilesOf(game, mode, cells)) {
        const habits = kept.get(family) ?? possible(family);
        kept.set(
          family,
          habits.filter((habit) => HABITS[habit](game, tiles)),
        );
      }
    }
  }
  return kept;
}

const learned = new WeakMap<Mode, Map<string, string[]>>();

/** Says which habit the tiles on some cells have broken, if any. */
export function brokenHabit(game: GameView, cells: readonly Cell[]): string | undefined {
  for (const mode of game.options.modes ?? []) {
    if (!learned.has(mode)) learned.set(mode, learn(mode));
    for (const [family, tiles] of tilesOf(game, mode, cells)) {
      const habits = learned.get(mode)!.get(family) ?? [];
      const broken = habits.find((habit) => !HABITS[habit](game, tiles));
      if (broken) return `"${family}" no longer ${broken}`;
    }
  }
  return undefined;
}
