import { checkDirection } from '../board/heading.js';
import {
  expected,
  flag,
  list,
  number,
  oneOf,
  record,
  text,
  whole,
  type Check,
} from '../check/checks.js';
import type { Segment } from '../types/geometry.js';
import type { FoodKind, GameOptions, SpeedUp } from '../types/options.js';
import { checkLegend } from './legend.js';
import { mazes } from './mazes.js';
import { checkModes } from './modes.js';

export const MAX_SIDE = 1024;
export const MAX_PLAYERS = 4;
const MAX_LIVES = 99;
const MAX_CELLS = MAX_SIDE * MAX_SIDE;

const side = whole(2, MAX_SIDE);
const coordinate = whole(0, MAX_SIDE - 1);
const count = whole(1, 1e15);

export const checkTickMs = whole(1, 10_000);
export const checkGrowth = whole(-MAX_CELLS, MAX_CELLS);
export const checkPoints = number(-1e9, 1e9);

export const checkReason: Check<string> = (value, path) =>
  text(64)(value, path) || expected(path, 'a word', value);

/** Stored replays leave these out, so they are part of the format. */
export const defaults = {
  cols: 20,
  rows: 20,
  tickMs: 125,
  length: 3,
  players: 1,
  wrap: false,
  solidTail: false,
  food: 1,
  foodKinds: [{ kind: 'apple', grow: 1, points: 1, weight: 1 }],
  scoring: 'points',
} satisfies GameOptions;

const foodKind = record<FoodKind>(
  {
    kind: text(64),
    grow: checkGrowth,
    points: checkPoints,
    weight: number(0, 1e9),
    lifetime: count,
    pointsPerTickLeft: checkPoints,
    every: count,
    deadly: flag,
  },
  1,
);

const player = whole(0, MAX_PLAYERS - 1);

/** Lists that mean the same come out the same: sorted, without repeats, and one player as a number. */
const checkEndWith: Check<GameOptions['endWith']> = (value, path) => {
  if (!Array.isArray(value)) return player(value, path);
  const players = [...new Set(list(player, 1, 64)(value, path))].sort();
  return players.length > 1 ? Object.freeze(players) : players[0];
};

export const checkOptions = record<GameOptions>(
  {
    seed: (seed, path) => text(1024)(Number.isFinite(seed) ? String(seed) : seed, path),
    cols: side,
    rows: side,
    tickMs: checkTickMs,
    speedUp: record<SpeedUp>({ every: count, byMs: whole(0, 10_000), minMs: checkTickMs }, 3),
    length: whole(1, MAX_CELLS),
    players: whole(1, MAX_PLAYERS),
    start: list(
      record<Segment>({ x: coordinate, y: coordinate, direction: checkDirection }, 3),
      1,
      MAX_PLAYERS,
    ),
    wrap: flag,
    solidTail: flag,
    map: text(2 * MAX_CELLS),
    maze: oneOf(mazes),
    food: whole(0, 10_000),
    foodKinds: list(foodKind, 1, 64),
    scoring: oneOf(['points', 'pace'] as const),
    targetScore: count,
    maxTicks: count,
    starveAfter: count,
    endWith: checkEndWith,
    modes: checkModes,
    lives: whole(1, MAX_LIVES),
    maxMs: count,
    headOn: oneOf(['both', 'longer'] as const),
    legend: checkLegend,
  },
  0,
  'options',
);
