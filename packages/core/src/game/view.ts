import type { Game, GameView } from '../types/game.js';

const changesGame: Record<Exclude<keyof Game, keyof GameView>, true> = {
  start: true,
  pause: true,
  resume: true,
  turn: true,
  step: true,
  advance: true,
  edit: true,
};

type ViewClass = new (game: GameView) => object;

/** Views share their getters, which makes them quick to make and to read. Their methods are bound. */
function createViewClass(prototype: object): ViewClass {
  const reads: (keyof GameView)[] = [];
  class View {
    readonly #game: GameView;

    constructor(game: GameView) {
      this.#game = game;
      for (const key of reads) {
        (this as Record<string, unknown>)[key] = (game[key] as () => unknown).bind(game);
      }
      for (const snake of game.snakes) Object.freeze(snake);
    }

    /** A getter for views that calls one of the game's. */
    static reading(get: () => unknown) {
      return function (this: View): unknown {
        return get.call(this.#game);
      };
    }
  }

  const members = Object.getOwnPropertyDescriptors(prototype);
  for (const [key, { get }] of Object.entries<{ get?: () => unknown }>(members)) {
    const refuse = (): never => {
      throw new Error(`a read-only view may not change the game, as game.${key} would`);
    };
    if (get || Object.hasOwn(changesGame, key)) {
      const read = get ? View.reading(get) : () => refuse;
      Object.defineProperty(View.prototype, key, { get: read, set: refuse });
    } else if (key !== 'constructor') reads.push(key as keyof GameView);
  }
  return View;
}

/** By prototype, since a game may come from another copy of the core. */
const classes = new WeakMap<object, ViewClass>();
const views = new WeakMap<GameView, GameView>();

/** A live view of a game that throws at any attempt to change it. A game has one, which is its own view. */
export function viewOf(game: GameView): GameView {
  let view = views.get(game);
  if (!view) {
    const prototype = Object.getPrototypeOf(game) as object;
    const View = classes.get(prototype) ?? createViewClass(prototype);
    classes.set(prototype, View);
    view = Object.freeze(new View(game)) as GameView;
    views.set(game, view).set(view, view);
  }
  return view;
}
