import {
  createGame,
  directions,
  restoreGame,
  viewOf,
  type Cell,
  type Direction,
  type Food,
  type Game,
  type GameView,
} from '@snake/core';
import * as builtIn from '@snake/core/modes';
import type { Ledger, Turns, Update } from '../types/messages.js';

const modes = Object.values(builtIn);

let game: Game;
let view: GameView;
let ledger: Ledger;
let lastingView: GameView | undefined;

/** A flood fill spends most of its steps here, and where a move lands never changes in a game. */
function rememberNeighbors(): GameView['neighbor'] {
  const known = new Map<Direction, Cell[][]>(directions.map((direction) => [direction, []]));
  return (cell, direction) => {
    const columns = known.get(direction);
    const to = columns?.[cell.x]?.[cell.y];
    if (to) return { x: to.x, y: to.y };
    const found = view.neighbor(cell, direction);
    if (found && columns) (columns[cell.x] ??= [])[cell.y] = { ...found };
    return found;
  };
}

/** A restored game is a new object, but a bot may keep the one that it was given. */
function createLastingView(): GameView {
  const lasting = { neighbor: rememberNeighbors() };
  for (const owner of [view, Object.getPrototypeOf(view) as object]) {
    for (const key of Object.getOwnPropertyNames(owner) as (keyof GameView)[]) {
      const get =
        key in ledger
          ? () => ledger[key as keyof Ledger]
          : () => (view as Record<typeof key, unknown>)[key];
      if (!(key in lasting)) Object.defineProperty(lasting, key, { get });
    }
  }
  return Object.freeze(lasting) as GameView;
}

/** Swaps the food that the copy has drawn from its own seed for the real game's. */
function correctFood(real: readonly Food[]): void {
  const { food } = game;
  const isRight = ({ x, y, kind }: Food, i: number) =>
    x === real[i]?.x && y === real[i].y && kind === real[i].kind;
  const firstWrong = food.findIndex((each, i) => !isRight(each, i));
  const kept = firstWrong < 0 ? food.length : firstWrong;
  for (const { x, y } of food.slice(kept)) game.edit({ type: 'remove-food', cell: { x, y } });
  for (const { x, y, kind } of real.slice(kept))
    game.edit({ type: 'add-food', kind, cell: { x, y } });
}

function playTick(turns: Turns): void {
  turns.forEach((direction, player) => direction && game.turn(direction, player));
  game.step();
}

/** Brings the sandbox's copy of the game up to date, and returns the bot's view of it. */
export function updateGame(update: Update): GameView {
  if ('turns' in update) playTick(update.turns);
  else if ('options' in update) game = createGame(update.options);
  else game = restoreGame(update.snapshot, { modes });
  if (update.food) correctFood(update.food);
  view = viewOf(game);
  ({ ledger } = update);
  return (lastingView ??= createLastingView());
}
