import { controls, only, type Setup } from './attributes.js';
import { differences, edited, opened, type Work } from './work.js';

/** Some work, and whatever is on show in its game's place. Watching or racing changes no work. */
export interface Scene {
  readonly work: Work;
  /** A finished game. */
  readonly replay?: string;
  /** The address of a friend's race, which a game with `share` reads by itself. */
  readonly race?: string;
}

/** The attributes of the game on show. */
export const shown = ({ work, replay }: Scene): Setup => ({ ...work.setup, replay });

/** The attributes that a link to the scene holds. */
export const linked = (scene: Scene): Setup => ({
  ...only(shown(scene), () => true),
  ...scene.work.withheld,
});

/** The scene that a link's attributes stand for. */
export const sceneOf = ({ replay, ...setup }: Setup): Scene => ({ work: opened(setup), replay });

export const differInLookAlone = (one: Setup, other: Setup): boolean =>
  differences(one, other).every((name) => controls[name].look);

/** Sets some attributes, and removes those given as `undefined`. */
export function changed(scene: Scene, change: Setup): Scene {
  const work = edited(scene.work, change);
  if ('replay' in change) return { work, replay: change.replay };
  // A replay or a race has rules of its own, so it gives way to the game that new rules are for.
  if (!differInLookAlone(scene.work.setup, work.setup)) return { work };
  return { work, replay: scene.replay, race: scene.race };
}
