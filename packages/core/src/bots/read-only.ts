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

/** A live view of a game that throws at any attempt to change it. Types alone stop nobody. */
export function readOnly(game: Game): GameView {
  const view = {};
  const keys = Object.getOwnPropertyNames(Object.getPrototypeOf(game)) as (keyof Game)[];
  for (const key of keys) {
    const refuse = (): never => {
      throw new Error(`a bot may not change the game, as it tried to with game.${key}`);
    };
    const member: unknown = Reflect.get(game, key);
    Object.defineProperty(
      view,
      key,
      typeof member === 'function'
        ? { value: Object.hasOwn(changesGame, key) ? refuse : (member.bind(game) as unknown) }
        : { get: (): unknown => Reflect.get(game, key), set: refuse },
    );
  }
  for (const snake of game.snakes) Object.freeze(snake);
  return Object.freeze(view) as GameView;
}
