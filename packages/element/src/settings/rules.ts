import { createGame, presets, type GameOptions, type SnakeError } from '@snake/core';
import { dayAt } from '../values/date.js';
import { presetSettings, type Match, type Settings } from './presets.js';
import type { AttributeName } from './properties.js';

/** The core options that one attribute asks for. */
type Wish = readonly [source: AttributeName, options: GameOptions];

/** The room that `grid-size="fill"` has, in CSS pixels. */
export interface Box {
  readonly width: number;
  readonly height: number;
}

/** Tells the page's author why an attribute is ignored. */
export type Refuse = (source: AttributeName, why: string) => void;

/** The options that a preset's `start` was chosen for. */
const layoutFields = ['cols', 'rows', 'map', 'maze', 'length', 'players'];

function sizeOf({ gridSize, cellSize }: Settings, box?: Box): GameOptions | undefined {
  if (gridSize !== 'fill') return gridSize;
  const cells = (pixels: number) => Math.max(2, Math.min(Math.floor(pixels / cellSize), 1024));
  return box && { cols: cells(box.width), rows: cells(box.height) };
}

/** What the settings ask of the core, weakest first. */
function wishesOf(settings: Settings, box?: Box): Wish[] {
  const { preset, rules, gridSize, speed, timeLimit, maze, opponents } = settings;
  const givenSeed = settings.seed ?? rules?.seed;
  const isDaily = typeof givenSeed === 'string' && /^daily$/i.test(givenSeed);
  const seed = isDaily ? dayAt(Date.now()) : settings.seed;
  const size = sizeOf(settings, box);
  // A preset that fills its box keeps its `start` at any size.
  const isPresetSize = preset && presetSettings[preset].gridSize === gridSize;
  const wishes: [AttributeName, GameOptions | undefined][] = [
    ['preset', preset && { ...presets[preset], ...(isPresetSize && size) }],
    ['rules', rules],
    ['mode', settings.mode && { modes: settings.modes }],
    ['gridSize', size],
    ['speed', speed ? { tickMs: speed } : undefined],
    ['maze', maze && { maze: maze === 'none' ? undefined : maze }],
    ['timeLimit', timeLimit ? { maxMs: timeLimit } : undefined],
    ['seed', seed ? { seed } : undefined],
  ];
  for (const name of [
    'wrap',
    'map',
    'length',
    'food',
    'players',
    'lives',
    'targetScore',
  ] as const) {
    if (name in settings) wishes.push([name, { [name]: settings[name] }]);
  }
  if (opponents) wishes.push(['opponents', {}]);
  return wishes.filter((wish): wish is [AttributeName, GameOptions] => !!wish[1]);
}

/** Text that is equal for settings that ask for the same game, whatever its speed. */
export function describeRules(settings: Settings, box?: Box): string {
  const wishes = wishesOf(settings, box).filter(([source]) => source !== 'speed');
  const { opponents, openStage, variant } = settings;
  return JSON.stringify([wishes, opponents, openStage, variant?.describe()]);
}

/** Lays the wishes over each other. Returns the options, and the wish that each one comes from. */
function merge(wishes: Wish[], opponents: number): [GameOptions, Map<string, Wish>] {
  const origins = new Map<string, Wish>();
  let options: GameOptions = {};
  let preset: GameOptions = {};
  for (const wish of wishes) {
    const [source] = wish;
    const asked = source === 'opponents' ? withOpponents(options, opponents) : wish[1];
    for (const field in asked) origins.set(field, wish);
    options = { ...options, ...asked };
    if (source === 'preset') preset = options;
  }
  const layout = (of: GameOptions) => JSON.stringify({ players: 1, ...of }, layoutFields);
  const hasLostStart = options.start === preset.start && layout(options) !== layout(preset);
  return [hasLostStart ? { ...options, start: undefined } : options, origins];
}

/** Bots join the people's game, which then ends when all of the people are dead. */
const withOpponents = ({ players = 1, endWith }: GameOptions, opponents: number): GameOptions => ({
  players: players + opponents,
  ...(endWith === undefined && { endWith: [...Array(players).keys()] }),
});

/**
 * Each value has passed its own check, but two may not fit together, as a long snake and a small
 * board. The core names the option that does not fit, and whatever set that option gives way. A
 * default cannot, so then the board that has no room for it does.
 */
function grant(wishes: Wish[], opponents: number, refuse: Refuse): Match {
  const [options, origins] = merge(wishes, opponents);
  try {
    const game = createGame(options);
    const bots = origins.get('players')?.[0] === 'opponents' ? opponents : 0;
    return { game, people: game.options.players - bots };
  } catch (error) {
    const { field, message } = error as SnakeError;
    const misfit = [field, 'map', 'cols', 'rows', 'modes']
      .map((name) => origins.get(name))
      .find(Boolean);
    if (!misfit) throw error;

    const [source, wish] = misfit;
    const rest = wishes.filter((each) => each !== misfit);
    if (source === 'preset' && field in wish) {
      // The author's choices leave no room for this one of the preset's.
      const kept = Object.entries(wish).filter(([name]) => name !== field && name !== 'start');
      rest.unshift([source, Object.fromEntries(kept)]);
    } else refuse(source, message);
    return grant(rest, opponents, refuse);
  }
}

/** Makes a game whatever the settings say: one that does not fit the others is reported and left out. */
export function createMatch(settings: Settings, box: Box | undefined, refuse: Refuse): Match {
  const match = grant(wishesOf(settings, box), settings.opponents, refuse);
  return { ...(settings.variant?.recast(match) ?? match), stage: settings.openStage };
}

/** Reports the modes that a game is starting without. */
export function refuseMissingModes({ mode, missingModes = [] }: Settings, refuse: Refuse): void {
  if (!missingModes.length) return;
  const advice = 'call registerMode(), or load snake-arcade.min.js for the built-in modes';
  refuse(mode ? 'mode' : 'rules', `no mode is registered as ${missingModes.join(', ')}: ${advice}`);
}
