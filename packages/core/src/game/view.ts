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

const views = new WeakMap<GameView, GameView>();

function createView(game: GameView): GameView {
  const view = {};
  const members = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(game) as object);
  for (const [key, member] of Object.entries<TypedPropertyDescriptor<() => unknown>>(members)) {
    const refuse = (): never => {
      throw new Error(`a read-only view may not change the game, as game.${key} would`);
    };
    Object.defineProperty(
      view,
      key,
      member.get
        ? { get: member.get.bind(game), set: refuse }
        : { value: Object.hasOwn(changesGame, key) ? refuse : member.value?.bind(game) },
    );
  }
  for (const snake of game.snakes) Object.freeze(snake);
  return Object.freeze(view) as GameView;
}

/** A live view of a game that throws at any attempt to change it. A game has one, which is its own view. */
export function viewOf(game: GameView): GameView {
  let view = views.get(game);
  if (!view) views.set(game, (view = createView(game))).set(view, view);
  return view;
}
