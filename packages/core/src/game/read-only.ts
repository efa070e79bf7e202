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

/**
 * A live view of a game that throws at any attempt to change it. Types alone stop nobody.
 * `who` is whom the view is for, in its messages.
 */
export function readOnly(game: Game, who: string): GameView {
  const view = {};
  const members = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(game) as object);
  for (const [key, member] of Object.entries<TypedPropertyDescriptor<() => unknown>>(members)) {
    const refuse = (): never => {
      throw new Error(`${who} may not change the game, as it tried to with game.${key}`);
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
