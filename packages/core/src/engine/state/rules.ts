import { refuse } from '../../check/error.js';
import { isOrdinary } from '../../options/food-kinds.js';
import { tileKindsOf } from '../../options/mode-rules.js';
import { inMode, isMirrored } from '../../options/modes.js';
import { Streams } from '../../random/streams.js';
import type { Cell } from '../../types/geometry.js';
import type { Mode } from '../../types/mode.js';
import type { ResolvedFoodKind, ResolvedOptions } from '../../types/options.js';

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
  readonly tileKinds: ReadonlyMap<string, boolean>;
  /** The kinds of food that are no meal. */
  readonly snacks: readonly string[];
  /** Whether length alone fills no board, so that a snake may outgrow it. */
  readonly overlaps: boolean;
  readonly isMirrored: boolean;
  readonly ordinaryKinds: readonly ResolvedFoodKind[];
  readonly ordinaryWeight: number;
  readonly otherKinds: readonly ResolvedFoodKind[];
  readonly shortestLifetime: number;
  /** Each turn reads this, and `options` has another shape in each kind of game. */
  readonly players: number;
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
    tileKinds: tileKindsOf(modes),
    snacks: modes.flatMap(({ snacks = [] }) => snacks),
    overlaps: modes.some(({ overlaps }) => overlaps),
    isMirrored: isMirrored(options),
    ordinaryKinds,
    ordinaryWeight: ordinaryKinds.reduce((sum, kind) => sum + kind.weight, 0),
    otherKinds: foodKinds.filter((kind) => !isOrdinary(kind)),
    shortestLifetime: Math.min(...foodKinds.map((kind) => kind.lifetime ?? Infinity)),
    players: options.players,
  };
}
