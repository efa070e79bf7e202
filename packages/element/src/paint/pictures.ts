import type { Mark, Picture } from '../modes/drawing.js';

const leaf: Mark = ['leaf', 'M0-24Q4-52 30-46Q26-24 0-24'];
const star = 'M0-30 9-11 30-8 15 7 19 28 0 18-19 28-15 7-30-8-9-11Z';
const crescent = 'M22-32Q12 16-35 15Q-12 42 18 22Q42 2 22-32V-40';

export const apple: Picture = [
  ['food', 'M0-24C46-46 54 20 18 38Q10 42 0 38Q-10 42-18 38C-54 20-46-46 0-24'],
  leaf,
  ['eye', 'M-24 0Q-24-12-15-14', 7],
];

/** Ordinary food, in the order in which kinds are given their pictures. */
export const fruits: Record<string, Picture> = {
  apple,
  banana: [
    ['bonus', crescent, 13],
    ['shine', crescent],
  ],
  grapes: [['berry', 'M-25-14h.1M0-14h.1M25-14h.1M-13 8h.1M13 8h.1M0 30h.1', 25], leaf],
  cherry: [
    ['food', 'M-22 18h.1M22 22h.1', 40],
    ['leaf', 'M-19 0Q-10-24 12-38Q10-16 19 4M12-38H28', 7],
    ['eye', 'M-28 12h.1M15 16h.1', 8],
  ],
};

export const bonus: Picture = [
  ['bonus', star, 13],
  ['shine', star],
];

export const poison: Picture = [
  ['poison', 'M-20 20C-58 0-36-40 0-40S58 0 20 20V38H-20'],
  ['board', 'M-15-5h.1M15-5h.1', 20],
  ['board', 'M-7 27V36M7 27V36M0 11v2', 5],
];

/** What each player after the first wears on its body, facing right. */
export const markings = ['', 'M0-5a5 5 0 1 0 .1 0', 'M-8-15 8 0-8 15', 'M0-18V18'];

/** A head from above, facing right. It stays within 50 of its centre at any angle. */
export const face = 'M-30-18A25 25 0 0 1 14-39C60-36 60 36 14 39A25 25 0 0 1-30 18Q-42 0-30-18';

export const blockEyes = 'M12-20h.1M12 20h.1';
export const crosses = 'M-14-33 2-17M2-33-14-17M-14 33 2 17M2 33-14 17';
export const mouth = 'M0-31C36-26 36 26 0 31Q12 0 0-31';
export const fangs = 'M5-16 19-10 5-3V3L19 10 5 16';
export const tongue = 'M0 0H28L38-8M28 0 38 8';

export const circleOf = (radius: number) => `M0-${radius}a${radius} ${radius} 0 1 0 .1 0Z`;

/** A whole cell, and the largest disc in it. */
export const square = 'M-50-50H50V50H-50Z';
export const circle = circleOf(50);

/** A straight stretch of body, for a skin that has no image of one. */
export const bar = 'M-50-34H50V34H-50Z';

/** Where a life was lost. */
export const cross = 'M-26-26 26 26M26-26-26 26';

/** The joints between two courses of bricks, which carry on into the cells around. */
export const mortar = 'M-50-47H50M-50 3H50M-25-47V3M25 3V50';

/** A tile with no sprite: a block if it is solid, and otherwise a dotted patch of floor. */
export const solidTile = 'M-36-36H36V36H-36Z';
export const floorTile = 'M-36-36h.1M0-36h.1M36-36h.1M36 0h.1M36 36h.1M0 36h.1M-36 36h.1M-36 0h.1';
