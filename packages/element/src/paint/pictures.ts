import type { ColorName } from '../theme/colors.js';

/**
 * Layers of SVG path data in a cell that runs from -50 to 50. A layer with a line width is stroked
 * with round ends, which makes each `dot` a disc.
 */
export type Picture = readonly (readonly [color: ColorName, path: string, lineWidth?: number])[];

/** Dots at points such as `'0 0,10 5'`. They have a little length, or WebKit would leave them out. */
const dots = (points: string) => `M${points.replaceAll(',', 'h.1M')}h.1`;

const stalk = ['leaf', 'M0-22Q4-50 30-44Q26-22 0-22'] as const;
const star = 'M0-30 9-11 30-8 15 7 19 28 0 18-19 28-15 7-30-8-9-11Z';
const crescent = 'M22-32Q12 16-35 17Q-12 44 18 24Q42 2 22-32V-40';

/** Ordinary food, in the order in which kinds are given their pictures. */
export const fruits: Record<string, Picture> = {
  apple: [
    ['food', 'M0-22C44-44 52 20 18 39Q10 42 0 38Q-10 42-18 39C-52 20-44-44 0-22'],
    stalk,
    ['eye', 'M-24 0Q-23-11-15-13', 7],
  ],
  banana: [
    ['bonus', crescent, 13],
    ['shine', crescent],
  ],
  grapes: [['berry', dots('-24-12,0-12,24-12,-12 9,12 9,0 30'), 25], stalk],
  cherry: [
    ['food', dots('-22 18,22 22'), 40],
    ['leaf', 'M-19 0Q-10-24 12-38Q10-16 19 4M12-38H28', 7],
    ['eye', dots('-28 12,16 16'), 8],
  ],
  pear: [
    ['leaf', 'M0-32C22-32 14-10 28 6C48 54-48 54-28 6C-14-10-22-32 0-32M-3-30 4-46 11-43 3-30'],
    ['eye', 'M-19 20Q-19 11-14 6', 7],
  ],
};

export const bonus: Picture = [
  ['bonus', star, 13],
  ['shine', star],
];

export const poison: Picture = [
  ['poison', 'M-20 20C-58 0-36-40 0-40S58 0 20 20V38H-20'],
  ['board', dots('-15-5,15-5'), 20],
  ['board', 'M-7 27V40M7 27V40M0 11V13', 5],
];

/** What each player wears on its body, facing right. The first wears nothing. */
export const markings: Picture[] = [
  [],
  [['board', dots('0 0'), 28]],
  [['board', 'M-8-17 8 0-8 17', 11]],
  [['board', 'M-14-17V17M14-17V17', 10]],
];

export const openEyes: Picture = [['eye', dots('-6-25,-6 25'), 34]];

export const crossedEyes: Picture = [
  ...openEyes,
  ['pupil', 'M-14-33 2-17M2-33-14-17M-14 33 2 17M2 33-14 17', 7],
];

export const wall: Picture = [['wall', 'M-36-36H36V36H-36Z', 20]];
