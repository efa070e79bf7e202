import { createGame, presets, type Game, type GameOptions, type SnakeError } from '@snake/core';
import type { AttributeName } from './attributes.js';
import { presetSettings, type Settings } from './presets.js';

/** The core options that one attribute asks for. */
export type Layer = readonly [source: AttributeName, options: GameOptions];

/** A game, and how many of its snakes people steer. Bots steer the rest. */
export interface Match {
  readonly game: Game;
  readonly people: number;
}

/** The options that a preset's `start` was chosen for. */
const layoutFields = ['cols', 'rows', 'map', 'maze', 'length', 'players'];

/** What the settings ask of the core, weakest first. `fillSize` stands for `grid-size="fill"`. */
export function layersOf(settings: Settings, fillSize?: GameOptions): Layer[] {
  const { preset, rules, gridSize, speed, maze, opponents } = settings;
  const isDaily = /^daily$/i.test(String(settings.seed ?? rules?.seed));
  const seed = isDaily ? new Date().toISOString().slice(0, 10) : settings.seed;
  const size = gridSize === 'fill' ? fillSize : gridSize;
  // A preset that fills its box keeps its `start` at any size.
  const isPresetSize = preset && presetSettings[preset].gridSize === gridSize;
  const layers: [AttributeName, GameOptions | undefined][] = [
    ['preset', preset && { ...presets[preset], ...(isPresetSize && size) }],
    ['rules', rules],
    ['gridSize', size],
    ['speed', speed ? { tickMs: speed } : undefined],
    ['maze', maze && { maze: maze === 'none' ? undefined : maze }],
    ['seed', seed ? { seed } : undefined],
    ['opponents', opponents ? {} : undefined],
  ];
  for (const name of ['wrap', 'map', 'length', 'food', 'players'] as const) {
    if (name in settings) layers.push([name, { [name]: settings[name] }]);
  }
  return layers.filter((layer): layer is [AttributeName, GameOptions] => !!layer[1]);
}

function merge(layers: Layer[], opponents: number): GameOptions {
  let options: GameOptions = {};
  let preset: GameOptions = {};
  for (const [source, layer] of layers) {
    options = { ...options, ...layer };
    if (source === 'preset') preset = options;
  }
  if (opponents) {
    const people = options.players ?? 1;
    options = { endWith: people > 1 ? undefined : 0, ...options, players: people + opponents };
  }
  const layout = (of: GameOptions) => JSON.stringify({ players: 1, ...of }, layoutFields);
  if (options.start === preset.start && layout(options) !== layout(preset)) {
    options = { ...options, start: undefined };
  }
  return options;
}

/** Makes a game whatever the layers say: each that the core refuses is reported and left out. */
export function createMatch(
  layers: Layer[],
  opponents: number,
  refuse: (source: AttributeName, why: string) => void,
): Match {
  const bots = layers.some(([source]) => source === 'opponents') ? opponents : 0;
  try {
    const game = createGame(merge(layers, bots));
    return { game, people: game.snakes.length - bots };
  } catch (error) {
    const { field, message } = error as SnakeError;
    const culprit =
      layers.findLast(([source]) => source === 'opponents' && field === 'players') ??
      layers.findLast(([, options]) => field in options) ??
      layers.findLast(([source]) => /map|gridSize|rules/.test(source)) ??
      layers.at(-1);
    if (!culprit) throw error;

    const [source, options] = culprit;
    const rest = layers.filter((layer) => layer !== culprit);
    if (source === 'preset' && field in options) {
      // The author's choices leave no room for this one of the preset's.
      const kept = Object.entries(options).filter(([name]) => name !== field && name !== 'start');
      rest.unshift([source, Object.fromEntries(kept)]);
    } else refuse(source, message);
    return createMatch(rest, opponents, refuse);
  }
}
