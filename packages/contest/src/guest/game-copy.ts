import { restoreGame, viewOf, type Food, type Game, type GameView } from '@snake/core';
import * as builtIn from '@snake/core/modes';
import type { Ledger, Tick, Update } from '../types/messages.js';

const modes = Object.values(builtIn);

let game: Game;
let view: GameView;
let ledger: Ledger;
let lastingView: GameView | undefined;

/** A restored game is a new object, but a bot may keep the one that it was given. */
function createLastingView(): GameView {
  const lasting = {};
  for (const owner of [view, Object.getPrototypeOf(view) as object]) {
    for (const key of Object.getOwnPropertyNames(owner) as (keyof GameView)[]) {
      const get =
        key in ledger
          ? () => ledger[key as keyof Ledger]
          : () => (view as Record<typeof key, unknown>)[key];
      Object.defineProperty(lasting, key, { get });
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

function playTick({ turns, food }: Tick): void {
  turns.forEach((direction, player) => direction && game.turn(direction, player));
  game.step();
  if (food) correctFood(food);
}

/** Brings the sandbox's copy of the game up to date, and returns the bot's view of it. */
export function updateGame(update: Update): GameView {
  ({ ledger } = update);
  if ('snapshot' in update) {
    game = restoreGame(update.snapshot, { modes });
    view = viewOf(game);
  } else playTick(update);
  return (lastingView ??= createLastingView());
}
