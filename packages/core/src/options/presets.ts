import type { GameOptions } from '../types/options.js';
import { checkOptions } from './schema.js';

const rules = {
  sprint: {
    cols: 40,
    rows: 40,
    tickMs: 50,
    length: 11,
    start: [{ x: 10, y: 20, direction: 'right' }],
  },
  rabbit: {
    cols: 29,
    rows: 29,
    tickMs: 200,
    length: 4,
    start: [{ x: 3, y: 4, direction: 'right' }],
    solidTail: true,
  },
  fullpage: {
    cols: 21,
    rows: 21,
    tickMs: 300,
    length: 4,
    start: [{ x: 3, y: 0, direction: 'right' }],
  },
  marathon: {
    cols: 60,
    rows: 31,
    tickMs: 100,
    speedUp: { every: 20, byMs: 10, minMs: 30 },
    length: 5,
    start: [{ x: 9, y: 15, direction: 'right' }],
    solidTail: true,
    scoring: 'pace',
  },
  ladder: {
    cols: 30,
    rows: 20,
    tickMs: 190,
    speedUp: { every: 5, byMs: 10, minMs: 30 },
    length: 5,
    start: [{ x: 15, y: 10, direction: 'left' }],
  },
  pocket: {
    cols: 21,
    rows: 15,
    tickMs: 150,
    wrap: true,
    foodKinds: [
      { kind: 'apple' },
      { kind: 'bonus', points: 5, lifetime: 20, pointsPerTickLeft: 1, every: 5 },
    ],
  },
  versus: { cols: 30, rows: 20, players: 2, food: 3 },
} satisfies Record<string, GameOptions>;

/** The name of a preset. */
export type PresetName = keyof typeof rules;

/** Ready-made rules, as frozen options: `createGame({ ...presets.marathon, seed: 1 })`. */
export const presets = /* @__PURE__ */ (() =>
  Object.freeze(
    Object.fromEntries(Object.entries(rules).map(([name, preset]) => [name, checkOptions(preset)])),
  ))() as Readonly<Record<PresetName, GameOptions>>;
