// Why a choice cannot be picked. It asks the modes and makes no game, so a menu opens at once on any board.
import type { Mode, ResolvedOptions } from '@snake/core';
import { modeNamed } from '../../modes/registry.js';
import { namesIn, type Section, type Trial } from './choices.js';

/** A mode that it does not go with, too small a board, a stage not yet reached, or something else. */
export type Obstacle = { readonly mode: string } | 'room' | 'locked' | 'clash';

const MOST_SNAKES = 4;
/** A side on which no mode lacks room. */
const ROOMY = 64;

/** The first of some modes that refuses to play with the rest, under these options. */
function refuserAmong(modes: readonly Mode[], options: ResolvedOptions): Mode | undefined {
  return modes.find((mode) => {
    try {
      return mode.refuses?.({ ...options, modes });
    } catch {
      return true;
    }
  });
}

function toModes(names: readonly string[], { options }: Trial): Obstacle | undefined {
  const modes = names.flatMap((name) => modeNamed(name) ?? []);
  const added = modes.at(-1);
  if (!added || !refuserAmong(modes, options)) return undefined;
  if (refuserAmong([added], options)) {
    const isOnlyRoom = !refuserAmong([added], { ...options, cols: ROOMY, rows: ROOMY });
    return isOnlyRoom ? 'room' : 'clash';
  }
  const other = modes.find((mode) => mode !== added && refuserAmong([mode, added], options));
  return other ? { mode: other.name } : 'clash';
}

/** What stands in the way of giving a section this value. A mode that is being added comes last in it. */
export function obstacleTo(section: Section, text: string, chosen: Trial): Obstacle | undefined {
  const { options, values } = chosen;
  if (section === 'mode') return toModes(namesIn(text), chosen);
  const [amount = NaN, rows = options.rows] = text.split('x').map((figure) => parseInt(figure));
  const players = options.players - Number(values.opponents) + amount;
  const changes = {
    size: { cols: amount || options.cols, rows },
    food: { food: amount },
    speed: { tickMs: amount },
    opponents: { players },
    theme: {},
  }[section];
  // A map brings its own size.
  if (section === 'size' ? options.map : section === 'opponents' && players > MOST_SNAKES)
    return 'clash';
  const refuser = refuserAmong(options.modes ?? [], { ...options, ...changes });
  return refuser && { mode: refuser.name };
}
