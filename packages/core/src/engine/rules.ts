import { refuse } from '../check/error.js';
import { isOrdinary } from '../options/food-kinds.js';
import { tileKindsOf } from '../options/mode-rules.js';
import { inMode } from '../options/modes.js';
import { Streams } from '../random/streams.js';
import type { Cell } from '../types/geometry.js';
import type { Mode } from '../types/mode.js';
import type { ResolvedFoodKind, ResolvedOptions } from '../types/options.js';

/** All that never changes in a game. Clones share it. */
export interface Rules {
  readonly options: ResolvedOptions;
  readonly portals: readonly (readonly [Cell, Cell])[];
  /** False in a game from a snapshot with no seed, which places nothing at random. */
  readonly isSeeded: boolean;
  readonly streams: Streams;
  readonly modes: readonly Mode[];
  readonly modeStreams: readonly Streams[];
  /** Whether each kind of tile is solid. */
  readonly tileKinds: ReadonlyMap<string, boolean> | undefined;
  readonly ordinaryKinds: readonly ResolvedFoodKind[];
  readonly ordinaryWeight: number;
  readonly otherKinds: readonly ResolvedFoodKind[];
  readonly shortestLifetime: number;
  // The options that each tick reads, in an object whose shape is the same in all games. 0 is none.
  readonly players: number;
  readonly food: number;
  readonly starveAfter: number;
  readonly targetScore: number;
  readonly maxTicks: number;
}

export function createRules(
  options: ResolvedOptions,
  portals: Rules['portals'],
  isSeeded: boolean,
): Rules {
  const { seed, foodKinds, modes = [] } = options;
  for (const mode of modes) {
    const objection = inMode(mode.name, () => mode.refuses?.(options));
    if (objection) refuse('modes', `has "${mode.name}", which ${objection}`);
  }
  const ordinaryKinds = foodKinds.filter(isOrdinary);
  return {
    options,
    portals: Object.freeze(portals),
    isSeeded,
    streams: new Streams(seed),
    modes,
    modeStreams: modes.map(({ name }) => new Streams(`${name}@${seed}`)),
    tileKinds: options.modes && tileKindsOf(modes),
    ordinaryKinds,
    ordinaryWeight: ordinaryKinds.reduce((sum, kind) => sum + kind.weight, 0),
    otherKinds: foodKinds.filter((kind) => !isOrdinary(kind)),
    shortestLifetime: Math.min(...foodKinds.map((kind) => kind.lifetime ?? Infinity)),
    players: options.players,
    food: options.food,
    starveAfter: options.starveAfter ?? 0,
    targetScore: options.targetScore ?? 0,
    maxTicks: options.maxTicks ?? 0,
  };
}
