// The body of a request in version 1 of Battlesnake's API: https://docs.battlesnake.com/api
import type { Cell, GameView, SnakeView } from '@snake/core';
import { limits } from '../limits.js';

const FULL_HEALTH = 100;

export const plainLooks = { color: '#888888', head: 'default', tail: 'default' };

/** What Battlesnake tells of a player, and our game does not know. */
export interface Profile {
  readonly name: string;
  customizations: typeof plainLooks;
  shout: string;
  latency: number;
}

export interface Occasion {
  /** Tells this game from the others. */
  readonly id: string;
  readonly profiles: readonly Profile[];
}

/** Their y counts up from the bottom. */
const pointOf = ({ rows }: GameView, { x, y }: Cell): Cell => ({ x, y: rows - 1 - y });

function healthOf({ tick, options: { starveAfter } }: GameView, snake: SnakeView): number {
  if (snake.death === 'starved') return 0;
  if (!starveAfter) return FULL_HEALTH;
  return Math.ceil((FULL_HEALTH * Math.max(0, starveAfter - (tick - snake.fedAt))) / starveAfter);
}

function describeSnake(game: GameView, place: number, { profiles }: Occasion) {
  const snake = game.snakes[place] as SnakeView;
  const { name, customizations, shout, latency } = profiles[snake.player] as Profile;
  // A tail that is about to stay where it is shows as parts stacked on its cell.
  const stacked = Math.min(Math.max(0, snake.growth), game.cols * game.rows);
  const cells = [...snake.body(), ...Array<Cell>(stacked).fill(snake.tail)];
  return {
    id: `snake-${place}`,
    name,
    health: healthOf(game, snake),
    body: cells.map((cell) => pointOf(game, cell)),
    latency: String(latency),
    head: pointOf(game, snake.head),
    length: cells.length,
    shout,
    squad: '',
    customizations,
  };
}

/** Finding them takes a look at every cell, and they change only when `edits` does. */
const knownWalls = new WeakMap<GameView, { edits: number; walls: readonly Cell[] }>();

function wallsOf(game: GameView): readonly Cell[] {
  const known = knownWalls.get(game);
  if (known?.edits === game.edits) return known.walls;
  const walls = [];
  for (let y = 0; y < game.rows; y++) {
    for (let x = 0; x < game.cols; x++) if (game.cellAt(x, y) === 'wall') walls.push({ x, y });
  }
  knownWalls.set(game, { edits: game.edits, walls });
  return walls;
}

const describeGame = ({ options }: GameView, { id }: Occasion) => ({
  id,
  ruleset: {
    name: options.wrap ? 'wrapped' : 'standard',
    version: 'v1.0.0',
    settings: {
      foodSpawnChance: 0,
      minimumFood: options.food,
      hazardDamagePerTurn: FULL_HEALTH,
      royale: { shrinkEveryNTurns: 0 },
      squad: {
        allowBodyCollisions: false,
        sharedElimination: false,
        sharedHealth: false,
        sharedLength: false,
      },
    },
  },
  map: 'standard',
  timeout: limits.timeout,
  source: 'custom',
});

/** The game as JSON, for the Battlesnake in one seat. Walls and poison are hazards that kill. */
export function writeState(game: GameView, player: number, occasion: Occasion): string {
  const deadly = game.options.foodKinds.filter((kind) => kind.deadly).map(({ kind }) => kind);
  const poison = game.food.filter(({ kind }) => deadly.includes(kind));
  const snakes = game.snakes.map((_, place) => describeSnake(game, place, occasion));
  return JSON.stringify({
    game: describeGame(game, occasion),
    turn: game.tick,
    board: {
      height: game.rows,
      width: game.cols,
      food: game.food.filter((food) => !poison.includes(food)).map((food) => pointOf(game, food)),
      hazards: [...wallsOf(game), ...poison].map((cell) => pointOf(game, cell)),
      snakes: snakes.filter((_, place) => game.snakes[place]?.alive),
    },
    you: snakes[player],
  });
}

/** An entrant that has not yet answered. */
export const plainProfile = (name: string): Profile => ({
  name,
  customizations: plainLooks,
  shout: '',
  latency: 0,
});
