import type { Spot } from '../../board/board.js';
import type { Heading } from '../../board/heading.js';
import { oneOf } from '../../check/checks.js';
import { refuse } from '../../check/error.js';
import { isOrdinaryKind } from '../../definitions/ordinary.js';
import type { ParsedMap } from '../../options/map.js';
import { tileKindsOf } from '../../options/mode-rules.js';
import { inMode, isMirrored } from '../../options/modes.js';
import { Streams } from '../../random/streams.js';
import type { Edit } from '../../types/edit.js';
import type { Cell } from '../../types/geometry.js';
import type { Mode } from '../../types/mode.js';
import type { ResolvedFoodKind, ResolvedOptions } from '../../types/options.js';

/** How many clear cells a snake needs ahead of it, for its player to see where it is going. */
export const CELLS_AHEAD = 3;

/** A place for a snake to set out from. */
export interface Berth {
  /** Its cells, tail first, and then those ahead of it that must be clear. */
  readonly line: readonly Spot[];
  readonly heading: Heading;
}

/** All that never changes in a game. Clones share it. */
export interface Rules {
  readonly options: ResolvedOptions;
  readonly portals: readonly (readonly [Cell, Cell])[];
  readonly drawn: ParsedMap['drawn'];
  /** Where each snake started, in a game with lives. */
  readonly starts: readonly Berth[];
  /** False in a game from a snapshot with no seed, which places nothing at random. */
  readonly isSeeded: boolean;
  readonly streams: Streams;
  readonly modes: readonly Mode[];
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
  /** Made for the first edit. */
  checkEdit?: (change: unknown) => Edit;
}

export function createRules(
  options: ResolvedOptions,
  map: ParsedMap | undefined,
  starts: Rules['starts'],
  isSeeded: boolean,
): Rules {
  const { seed, foodKinds, legend, modes = [] } = options;
  for (const mode of modes) {
    const objection = inMode(mode.name, () => mode.refuses?.(options));
    if (objection) refuse('modes', `has "${mode.name}", which ${objection}`);
  }
  const tileKinds = tileKindsOf(modes);
  for (const sign in legend) {
    const names = [...foodKinds.map(({ kind }) => kind), ...tileKinds.keys()];
    oneOf(names)(legend[sign], `legend.${sign}`);
  }
  const ordinaryKinds = foodKinds.filter(isOrdinaryKind);
  return {
    options,
    portals: Object.freeze(map?.portals ?? []),
    drawn: map?.drawn ?? [],
    starts,
    isSeeded,
    streams: new Streams(seed),
    modes,
    tileKinds,
    snacks: modes.flatMap(({ snacks = [] }) => snacks),
    overlaps: modes.some(({ overlaps }) => overlaps),
    isMirrored: isMirrored(options),
    ordinaryKinds,
    ordinaryWeight: ordinaryKinds.reduce((sum, kind) => sum + kind.weight, 0),
    otherKinds: foodKinds.filter((kind) => !isOrdinaryKind(kind)),
    shortestLifetime: Math.min(...foodKinds.map((kind) => kind.lifetime ?? Infinity)),
    players: options.players,
  };
}
