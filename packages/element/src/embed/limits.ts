// Anyone can write a query, so it may ask for less than a page's own attributes may.
import type { GameOptions } from '@snake/core';
import { LONGEST_RUN } from '../arcade/share/link.js';
import { knownModes } from '../modes/registry.js';
import { isUrl } from '../paint/sprites.js';
import { parsers } from '../settings/decorators.js';
import type { AttributeName, Attributes } from '../settings/properties.js';
import { ReplayOpener } from '../settings/replay-opener.js';

const LONGEST_SIDE = 128;
const MOST_FOOD = 1000;
const SHORTEST_TICK_MS = 16;
const SMALLEST_CELL_PX = 10;
/** Room for the longest emoji, which join several signs. */
const LONGEST_SPRITE = 32;
const LONGEST_TEXT = 2000;
const longTexts: readonly string[] = ['map', 'rules', 'replay', 'ghost', 'labels'];

/** The limit that a value passes, in words, if it passes one. */
type Excess = string | false | undefined;

function excessOfMap(map: string): Excess {
  // As in the core, "…" is three cells, and rows may be parted by spaces.
  const rows = map.normalize('NFKC').trim().split(/\s+/);
  return excessOfRules({ cols: rows[0]?.length, rows: rows.length });
}

/** Nothing in `rules` has been checked yet. What is no number passes here, and the core refuses it. */
const isOver = (value: unknown, most: number) => typeof value === 'number' && value > most;
const isUnder = (value: unknown, least: number) => typeof value === 'number' && value < least;

function excessOfRules({ cols, rows, food, tickMs, speedUp, map }: GameOptions): Excess {
  if (isOver(cols, LONGEST_SIDE) || isOver(rows, LONGEST_SIDE))
    return `up to ${LONGEST_SIDE} cells a side`;
  if (isOver(food, MOST_FOOD)) return `up to ${MOST_FOOD} foods`;
  if (isUnder(tickMs, SHORTEST_TICK_MS) || isUnder(speedUp?.minMs, SHORTEST_TICK_MS))
    return `ticks of ${SHORTEST_TICK_MS}ms or more`;
  return typeof map === 'string' && excessOfMap(map);
}

/** A replay brings its own rules. */
async function excessOfReplay(text: string): Promise<Excess> {
  const { playback } = await new Promise<ReplayOpener>((resolve) => {
    const opener: ReplayOpener = new ReplayOpener(text, knownModes(), () => resolve(opener));
    if (opener.playback ?? opener.error) resolve(opener);
  });
  return playback && excessOfRules(playback.game.options);
}

const excessOfSprite = (sprite: unknown): Excess =>
  (typeof sprite !== 'string' || sprite.length > LONGEST_SPRITE || isUrl(sprite)) &&
  'only emoji as sprites';

const limits: {
  [Name in AttributeName]?: (value: NonNullable<Attributes[Name]>) => Excess | Promise<Excess>;
} = {
  rules: excessOfRules,
  gridSize: (size) => size !== 'fill' && excessOfRules(size),
  cellSize: (pixels) => pixels < SMALLEST_CELL_PX && `cells of ${SMALLEST_CELL_PX}px or more`,
  speed: (tickMs) => excessOfRules({ tickMs }),
  food: (food) => excessOfRules({ food }),
  map: excessOfMap,
  replay: excessOfReplay,
  ghost: excessOfReplay,
  headSprite: excessOfSprite,
  bodySprite: excessOfSprite,
  bendSprite: excessOfSprite,
  tailSprite: excessOfSprite,
  foodSprite: excessOfSprite,
  sprites: (sprites) => Object.values(sprites).map(excessOfSprite).find(Boolean),
  // A stage's own rules would pass round the other limits.
  stages: () => 'no stages',
  sounds: () => 'only the built-in sounds',
};

/** An attribute's value. There is none for a mistake, which the element will report itself. */
function parsed(name: string, text: string): unknown {
  try {
    return parsers.get(name)?.(text, text);
  } catch {
    return undefined;
  }
}

/** The limit that an attribute's text passes, if it passes one. */
export async function excessOf(name: AttributeName | 'lang', text: string): Promise<Excess> {
  const longest = longTexts.includes(name) ? LONGEST_RUN : LONGEST_TEXT;
  if (text.length > longest) return `up to ${longest} characters`;
  const value = parsed(name, text);
  return name !== 'lang' && value !== undefined && limits[name]?.(value as never);
}
