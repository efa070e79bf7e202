import { createGame, type Cell, defineMode, type Game, type GameView } from '@snake/core';

const map = `
  ###################
  #...........#.....#
  #...........#.....#
  #...#...#...#.....#
  #...........#.....#
  #...........#.....#
  #..>........#.....#
  #...........#.....#
  #...........#.....#
  #...#...#...#.....#
  #...........#.....#
  #...........#.....#
  ###################
`;

/** To the core, the door is a wall like any other. */
export const door: Cell = { x: 12, y: 6 };

const gems: Cell[] = [
  { x: 14, y: 2 },
  { x: 16, y: 4 },
  { x: 15, y: 6 },
  { x: 16, y: 8 },
  { x: 14, y: 10 },
];
const MUSHROOMS_FOR_KEY = 3;

const eaten = (game: GameView): number => game.snakes[0]?.eaten ?? 0;

/** The dungeon's rules. They run inside each tick, so `verifyReplay` can check a run. */
export const dungeon = defineMode({
  name: 'dungeon',
  version: 1,
  options: {
    map,
    tickMs: 160,
    // Only gems score, so the only way to the target is through the door.
    targetScore: gems.length,
    foodKinds: [
      { kind: 'mushroom', points: 0 },
      // With no weight, these two appear only by an edit.
      { kind: 'key', points: 0, grow: 0, weight: 0 },
      { kind: 'gem', weight: 0 },
    ],
  },
  setup({ edit }) {
    for (const cell of gems) edit({ type: 'add-food', kind: 'gem', cell });
  },
  afterTick({ game, edit }, events) {
    for (const event of events) {
      if (event.type !== 'eat') continue;
      if (event.kind === 'key') edit({ type: 'remove-wall', cell: door });
      if (eaten(game) === MUSHROOMS_FOR_KEY) edit({ type: 'add-food', kind: 'key' });
    }
  },
});

export const createDungeon = (seed?: string): Game => createGame({ seed, modes: [dungeon] });

export const isLocked = (game: GameView): boolean => game.cellAt(door.x, door.y) === 'wall';

/** What the player should do next. */
export function quest(game: GameView): string {
  if (game.status === 'won') return 'The hoard is yours! Space or a tap plays again.';
  if (game.status === 'over') return 'You crashed. Space or a tap tries again.';
  if (game.status === 'paused') return 'Paused';
  if (!isLocked(game)) return `The door is open. Gems: ${game.score} of ${gems.length}`;
  if (eaten(game) >= MUSHROOMS_FOR_KEY) return 'A key has appeared. Take it!';
  return `Eat mushrooms: ${eaten(game)} of ${MUSHROOMS_FOR_KEY}`;
}
