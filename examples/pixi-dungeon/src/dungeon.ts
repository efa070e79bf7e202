import { createGame, type Cell, type Game, type GameEvent, type GameView } from '@snake/core';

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

/** Only gems score, so the only way to `targetScore` is through the door. */
export function createDungeon(seed?: string): Game {
  const game = createGame({
    seed,
    map,
    tickMs: 160,
    targetScore: gems.length,
    foodKinds: [
      { kind: 'mushroom', points: 0 },
      // With no weight, these two appear only by an edit.
      { kind: 'key', points: 0, grow: 0, weight: 0 },
      { kind: 'gem', weight: 0 },
    ],
  });
  for (const cell of gems) game.edit({ type: 'add-food', kind: 'gem', cell });
  return game;
}

const eaten = (game: GameView): number => game.snakes[0]?.eaten ?? 0;

/** The dungeon's own rules. They run after each tick, so the frame rate never changes a game. */
export function afterTick(events: readonly GameEvent[], game: Game): void {
  for (const event of events) {
    if (event.type !== 'eat') continue;
    if (event.kind === 'key') game.edit({ type: 'remove-wall', cell: door });
    if (eaten(game) === MUSHROOMS_FOR_KEY) game.edit({ type: 'add-food', kind: 'key' });
  }
}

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
