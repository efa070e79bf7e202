import { createGame, type Game, type ResolvedOptions, type Segment } from '../../index.js';

/** A start is taken to be sound if some way of steering lasts this long. */
const SOUND_TICKS = 16;
/** In a tight room food cannot be avoided, so the twins grow on the way. */
const TICKS_PER_BITE = 4;

/** A portal that only one of the twins went through would part them for good. */
function hasLonePortal(map: string): boolean {
  const signs = map.replaceAll('\n', '');
  const opposite = (index: number): string => signs.at(-1 - index) ?? '';
  return [...signs.matchAll(/\d/g)].some(
    ({ 0: digit, index }) =>
      !/\d/.test(opposite(index)) || opposite(index) !== opposite(signs.indexOf(digit)),
  );
}

/** Each place is tried once on each tick, so the search is short on any map. */
function lasts(game: Game, tried = new Set<string>()): boolean {
  if (game.tick === SOUND_TICKS) return true;
  if (game.tick % TICKS_PER_BITE === 0)
    for (const player of [0, 1]) game.edit({ type: 'grow', player, by: 1 });
  return game.safeMoves().some((move) => {
    const place = JSON.stringify([game.tick, game.snakes[0]?.head, move]);
    if (tried.has(place)) return false;
    tried.add(place);
    const next = game.clone();
    next.turn(move);
    next.step();
    return lasts(next, tried);
  });
}

/** Why mirrored twins cannot play on a board, if they cannot. */
export function objectionToBoard(options: ResolvedOptions): string | undefined {
  const { maze, wrap, length, solidTail, start } = options;
  const map = options.map?.replace(/[^#\d\n]/g, '.');
  // A maze is the same both ways round, and is drawn clear of the starts.
  if (!map) return undefined;
  if (hasLonePortal(map)) return 'needs portals that lie opposite each other';
  const bare = { seed: 0, map, maze, wrap, length, solidTail, food: 0 };
  const modes = [{ name: 'twin', version: 1, twin: 'mirrored' } as const];
  const isSound = (head: Segment): boolean => lasts(createGame({ ...bare, modes, start: [head] }));
  return start.every(isSound) ? undefined : 'needs a start that both twins can survive';
}
