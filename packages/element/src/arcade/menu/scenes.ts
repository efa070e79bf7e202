// A small picture of each built-in mode, in a box of 48 by 48 and in the theme's colours.
import type { ColorName } from '../../theme/colors.js';

/** SVG path data. It is filled or, given a line width, stroked. */
export type Stroke = readonly [
  color: ColorName,
  path: string,
  lineWidth?: number,
  opacity?: number,
];
export type Scene = readonly Stroke[];

const dot = (x: number, y: number) => `M${x} ${y}h.1`;
const ring = (x: number, y: number, r: number) => `M${x} ${y - r}a${r} ${r} 0 1 0 .1 0Z`;

/** A body along a path, with its head at `x` and `y`. */
export const snake = (path: string, x: number, y: number, color: ColorName = 'body'): Scene => [
  [color, path, 9],
  [color, dot(x, y), 11],
  ['eye', dot(x, y), 6],
  ['pupil', dot(x, y), 3],
];

export const apple = (x: number, y: number): Scene => [
  ['food', dot(x, y), 11],
  ['leaf', `M${x} ${y - 6}l3-2`, 2.5],
];

const below = snake('M4 39H20', 20, 39);

export const classic: Scene = [...snake('M6 37H17V18H24', 24, 18), ...apple(39, 18)];

export const scenes: Partial<Record<string, Scene>> = {
  arena: [
    ['wall', 'M0 0H48V48H0Z', 12],
    ['bonus', 'M9 14l5-5M20 13l4-4M31 13l4-4M9 25l4-4M35 27l4-4M13 39l4-4M24 39l4-4M34 39l5-5', 2],
    ...snake('M20 24H27', 27, 24),
  ],
  arrows: [['portal', 'M35 38V14M27 21l8-8 8 8', 5], ...snake('M2 36H20', 20, 36)],
  crates: [
    ['bonus', 'M19 17h13v14H19zM19 17l13 14M32 17 19 31', 2.5],
    ['food', 'M38 21l6 6m0-6-6 6', 2.5],
    ...snake('M10 44V24', 10, 24),
  ],
  dizzy: [
    ['berry', 'M18 15a2 2 0 0 1 4 0 4.5 4.5 0 0 1-9 0 7 7 0 0 1 14 0q0 7-9 9', 2.5],
    ['berry', dot(37, 38), 11],
    ['leaf', 'M37 32l3-2', 2.5],
    ...below,
  ],
  flip: [
    ['portal', 'M10 12H38l-6-6M38 20H10l6 6', 3],
    ...snake('M12 37H36', 12, 37),
    ...snake('', 36, 37),
  ],
  gates: [['wall', 'M20 12H38M20 36H38', 7], ...snake('M2 24H30', 30, 24)],
  holes: [
    ['body', 'M0 28H12M36 28H48', 9],
    ['body', 'M12 28H36', 9, 0.25],
    ...snake('M24 48V11', 24, 11),
  ],
  keys: [
    ['bonus', `${ring(11, 12, 5)}M16 12H30v5M24 12v4M29 28v-3a5 5 0 0 1 10 0v3`, 3],
    ['bonus', 'M26 28H42V42H26Z'],
    ['board', 'M34 33v4', 3],
    ...snake('M2 36H13', 13, 36),
  ],
  magnet: [
    ['portal', 'M21 13H15a7 7 0 0 0 0 14h6', 5],
    ['portal', 'M43 14h3M43 20h4M43 26h3', 1.5],
    ...apple(33, 20),
    ...below,
  ],
  mines: [
    ['poison', dot(30, 21), 18],
    ['bonus', 'M35 14l4-5M43 5h.1M38 3h.1M44 11h.1', 3],
    ...snake('M2 39H14', 14, 39),
  ],
  mirror: [
    ['portal', 'M24 20l4 4-4 4-4-4Z'],
    ...snake('M6 24V10H24', 24, 10),
    ...snake('M42 24V38H24', 24, 38, 'body-2'),
  ],
  night: [
    ['pupil', `M0 0H48V48H0Z${ring(20, 27, 16)}`],
    ...snake('M10 27H21', 21, 27),
    ...apple(39, 10),
  ],
  phase: [['body', 'M2 26H38V40H22V34', 9, 0.3], ...snake('M22 18V11', 22, 11)],
  shields: [
    ...apple(30, 20),
    ['portal', 'M19 12V29M22 8H39M41 12V29', 3.5],
    ...snake('M6 40H30', 30, 40),
  ],
  spikes: [
    ['poison', 'M3 18 8 7l5 11 5-11 5 11ZM3 30 8 41l5-11 5 11 5-11Z'],
    ...snake('M0 24H34', 34, 24),
  ],
  statues: [
    ['wall', 'M8 24V10H38', 9],
    ['board', 'M22 5l-2 5 4 1-2 5', 1.5],
    ...snake('M18 38H36', 36, 38),
  ],
  walls: [
    ['wall', 'M6 6H20V20H6ZM28 28H42V42H28Z'],
    ['board', 'M6 13H20M13 6v7M28 35H42M35 35v7', 1],
    ...apple(35, 14),
    ...snake('M2 35H16', 16, 35),
  ],
  warp: [
    ['body', 'M0 35H24', 9],
    ...snake('M15 13H38', 38, 13),
    ['portal', `${ring(30, 35, 8)}${ring(12, 13, 8)}`, 3],
    ['food', `${dot(30, 35)}${dot(12, 13)}`, 10],
  ],
  wings: [
    ['portal', 'M25 19Q21 6 10 7q1 12 15 12M31 19q4-13 15-12-1 12-15 12'],
    ...apple(28, 19),
    ...below,
  ],
  zen: [['bonus', 'M32 7a9 3.5 0 1 0 .1 0Z', 3], ...snake('M4 38H18V25H32', 32, 25)],
};
