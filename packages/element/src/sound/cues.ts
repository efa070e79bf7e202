import type { Notice } from '../events/event-map.js';
import { lookOf } from '../modes/registry.js';
import type { State } from '../store/state.js';

/** The built-in tunes, in hertz. */
const tunes = {
  start: [392, 523],
  resume: [523],
  level: [0, 0, 784, 1047, 1319],
  eat: [659, 988],
  respawn: [311, 233, 0, 0, 392, 523],
  die: [311, 233, 175, 131],
  win: [523, 659, 784, 1047],
};

/** An audio URL, or notes in hertz. */
export type Sound = string | readonly number[];

/** The sounds that could go with an event. The first that can be played is the one. */
export function soundsFor({ type, detail }: Notice, state: State): (Sound | undefined)[] {
  const { people, game } = state.driver;
  const isOurs = (snake: number | null) => people.includes(game.snakes[snake ?? -1]?.player ?? -1);
  const named = (name: keyof typeof tunes) => [state.settings.sounds?.[name], tunes[name]];
  switch (type) {
    case 'snake-start':
      return [tunes.start];
    case 'snake-resume':
      return [tunes.resume];
    case 'snake-level':
      return [tunes.level];
    case 'snake-eat':
      return named('eat');
    case 'snake-end':
      return named(isOurs(detail.winner) ? 'win' : 'die');
    case 'snake-tick':
      return detail.events.some((event) => event.type === 'respawn' && isOurs(event.player))
        ? named('respawn')
        : [];
    case 'snake-mode':
      return [state.settings, lookOf(detail.mode)].map(({ sounds }) => sounds?.[detail.name]);
    default:
      return [];
  }
}
