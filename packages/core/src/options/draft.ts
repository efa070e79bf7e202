import { isSameJson, refuseRepeats } from '../check/checks.js';
import { refuse } from '../check/error.js';
import { isOrdinaryKind } from '../definitions/ordinary.js';
import type { GameOptions, ResolvedOptions } from '../types/options.js';
import { resolveFoodKind } from './food-kinds.js';
import { parseMap, type ParsedMap } from './map.js';
import { withModeOptions } from './mode-rules.js';
import { checkOptions, defaults } from './schema.js';

/** Options with all filled in but `start` and `length`, which depend on what fits the board. */
export type Draft = Omit<ResolvedOptions, 'start' | 'length'> &
  Pick<GameOptions, 'start' | 'length'>;

/** The players that `endWith` names. */
export const endingPlayers = ({ endWith = [] }: GameOptions): readonly number[] =>
  typeof endWith === 'number' ? [endWith] : endWith;

/** A game with one of these is stored and ranked as one without, unless that overrules a mode's. */
const idleOptions = [
  ['lives', 1],
  ['headOn', 'both'],
  ['legend', {}],
] as const;

/** The border where outside options become trusted ones. */
export function draftOptions(input: unknown): [Draft, ParsedMap | undefined] {
  const checked = checkOptions(input);
  const given = checked.modes ? withModeOptions(checked, checked.modes) : checked;
  const map = given.map === undefined ? undefined : parseMap(given.map, given.legend);
  const heads = map?.heads.length;
  const players = given.players ?? (heads || (given.start?.length ?? defaults.players));
  const ofMap = map && { map: map.lines.join('\n'), cols: map.cols, rows: map.lines.length };
  // V8 is several times slower to spread these than to assign them.
  const draft: Draft = Object.assign(Object.assign({}, defaults, given, ofMap), {
    seed: (given.seed as string | undefined) ?? Math.random().toString(36).slice(2, 12),
    length: given.length,
    players,
    foodKinds: (given.foodKinds ?? defaults.foodKinds).map(resolveFoodKind),
  });
  for (const [key, idle] of idleOptions) {
    if (
      draft[key] &&
      isSameJson(draft[key], idle) &&
      !draft.modes?.some(({ options }) => options?.[key])
    )
      Object.assign(draft, { [key]: undefined });
  }

  if (!heads && given.start && given.start.length !== players) {
    refuse('start', `must have a head for each of ${players} players`);
  }
  if (endingPlayers(draft).some((player) => player >= players)) {
    refuse('endWith', `must be a player below ${players}`);
  }
  if (draft.targetScore && draft.scoring === 'pace') refuse('targetScore', 'needs points scoring');
  if (draft.food && !draft.foodKinds.some(isOrdinaryKind)) {
    refuse('foodKinds', 'needs a kind with a weight that is neither deadly nor a bonus');
  }
  refuseRepeats(
    'foodKinds',
    draft.foodKinds.map(({ kind }) => kind),
  );
  draft.foodKinds.forEach(({ lifetime, pointsPerTickLeft }, i) => {
    if (pointsPerTickLeft && !lifetime) {
      refuse(`foodKinds[${i}]`, 'needs a lifetime for pointsPerTickLeft');
    }
  });
  return [draft, map];
}
