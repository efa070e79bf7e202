// Bots of any number and length, in each form that a league takes. They think little, so that the
// time is the contest's own, and they stop steering early, so that a large league is soon over.
import type { Cell, Direction, GameView } from '@snake/core';

const STEERS_FOR = 15;

/** What the bots here read of Battlesnake's state. */
export interface State {
  readonly turn: number;
  readonly you: { readonly head: Cell };
  readonly board: { width: number; height: number; snakes: { body: Cell[] }[] };
}

export const ownBot =
  (index: number) =>
  (game: GameView, player: number): Direction | undefined => {
    const moves = game.tick < STEERS_FOR ? game.safeMoves(player) : [];
    return moves[(index + (game.tick >> 2)) % moves.length];
  };

export function battlesnakeMove(index: number, { turn, you, board }: State): { move: string } {
  const ways = { up: [0, 1], right: [1, 0], down: [0, -1], left: [-1, 0] } as const;
  const taken = board.snakes.flatMap(({ body }) => body);
  const safe = Object.entries(ways).filter(([, [dx, dy]]) => {
    const [x, y] = [you.head.x + dx, you.head.y + dy];
    const isInside = x >= 0 && y >= 0 && x < board.width && y < board.height;
    return isInside && !taken.some((cell) => cell.x === x && cell.y === y);
  });
  const choice = turn < STEERS_FOR ? safe[(index + (turn >> 2)) % safe.length] : undefined;
  return { move: choice?.[0] ?? 'up' };
}

const helpers = [
  (n: number) => `function count${n}(cells) {
  let sum = ${n};
  for (const { x, y } of cells) if (x > y) sum += x * ${n % 7} - y;
  return sum;
}`,
  (n: number) => `const weights${n} = { food: ${n % 13}, room: [${n}, 2, 3], name: 'plan ${n}' };`,
  (n: number) => `// Finds the first free cell of a queue, as try ${n}.
const search${n} = (queue, isFree) => {
  while (queue.length) {
    const cell = queue.shift();
    if (isFree(cell)) return cell;
  }
  throw new Error('no way ${n}');
};`,
];

/** `ownBot` as a module of about this many characters, with its export last, as people write it. */
export function sourceOf(index: number, length: number): string {
  let source = `export default function (game, player) {
  const moves = game.tick < ${STEERS_FOR} ? game.safeMoves(player) : [];
  return moves[(${index} + (game.tick >> 2)) % moves.length];
}`;
  for (let n = index; ; n++) {
    const longer = `${helpers[n % helpers.length]?.(n) ?? ''}\n${source}`;
    if (longer.length > length) return source;
    source = longer;
  }
}
