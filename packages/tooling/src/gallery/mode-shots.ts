import type { GameView, SnakeView } from '@snake/core';
import { distance, rectangle, tileOn } from '@snake/core/mode-kit';
import * as modes from '@snake/core/modes';
import type { Shot } from './shots.js';

function count(game: GameView, name: string): number {
  const cells = rectangle({ x: 0, y: 0 }, { x: game.cols - 1, y: game.rows - 1 }, 0);
  return cells.filter((cell) => tileOn(game, cell)?.startsWith(name)).length;
}

const sinceBite = ({ tick, snakes }: GameView) => tick - (snakes[0] as SnakeView).fedAt;

const distanceToFood = ({ snakes, food }: GameView) =>
  Math.min(...food.map((each) => distance(each, (snakes[0] as SnakeView).head)));

/** The moment at which a mode shows its rule best. The picture is taken one move later. */
const moments: Record<string, Shot['isTelling']> = {
  arena: (game) =>
    (game.modeState('arena') as { closesAt: number }).closesAt - game.tick === 12 &&
    distanceToFood(game) > 2,
  crates: (game) => count(game, 'crate') > 0 && sinceBite(game) > 5,
  dizzy: (game) => game.food.length > 6 && distanceToFood(game) > 2,
  gates: (game) => game.food.some((food) => tileOn(game, food)) && sinceBite(game) > 2,
  keys: (game) => count(game, 'key') > 0 && sinceBite(game) === 2,
  magnet: (game) => distanceToFood(game) === 5 && sinceBite(game) > 3,
  mines: (game) => count(game, 'lit-mine') > 0 && count(game, 'mine') > 0,
  mirror: (game) => game.snakes.every(({ head }) => head.y > 2 && head.y < 7 && head.x % 10 > 2),
  night: (game) => sinceBite(game) > 8 && distanceToFood(game) > 4,
  statues: (game) => count(game, 'stone') > 4 && count(game, 'cracked') > 2 && sinceBite(game) > 6,
  wings: (game) => distanceToFood(game) > 5,
};

/** A picture of each built-in mode, for docs/modes.md. */
export const modeShots: Shot[] = Object.keys(modes).map((name) => ({
  name: `mode-${name}`,
  caption: `mode="${name}"`,
  scene: `grid-size="14x10" hud="none" ${name === 'shields' ? 'food="3"' : ''}`,
  eaten: 8,
  width: 304,
  isTelling: moments[name],
}));
