import type { GameOptions } from '@snake/core';

/** A stage in the form of the tag's `stages` property. */
export interface JourneyStage {
  /** Progress is stored under it, so it never changes. It is not shown. */
  readonly name: string;
  readonly mode?: string;
  readonly map: string;
  /** In cells a second. */
  readonly speed: number;
  readonly wrap?: boolean;
  readonly food?: number;
  readonly rules?: GameOptions;
  readonly lives?: number;
  readonly timeLimit?: string;
  readonly seed: number;
  readonly targetScore: number;
  readonly par: string;
}

/**
 * Two plain stages, one for each mode, and eight mixes. None sets a theme, which is the page's or
 * the player's to choose.
 */
export const journey: readonly JourneyStage[] = [
  // The first apple lies straight ahead.
  {
    name: 'meadow',
    speed: 5,
    lives: 3,
    seed: 1,
    targetScore: 8,
    par: '30s',
    map: `
      ##.......##
      #.........#
      ...........
      ...........
      ...........
      ..>........
      ...........
      ...........
      ...........
      #.........#
      ##.......##`,
  },
  // The only way to the other half is over the edge.
  {
    name: 'doors',
    speed: 5,
    wrap: true,
    lives: 3,
    seed: 1,
    targetScore: 8,
    par: '30s',
    map: `
      ##...###...##
      #.....#.....#
      ......#......
      ......#......
      ......#......
      ...<..#......
      ......#......
      ......#......
      ......#......
      #.....#.....#
      ##...###...##`,
  },
  // A drive between the rows picks them.
  {
    name: 'orchard',
    mode: 'magnet',
    speed: 5.5,
    lives: 3,
    seed: 1,
    targetScore: 14,
    par: '30s',
    map: `
      ##...........##
      #.............#
      ...............
      ...............
      ..>............
      ...............
      ....#..#..#....
      ...............
      ...............
      ...............
      ...............
      #.............#
      ##...........##`,
  },
];
