import { codeBot, type Entrant } from '@snake/contest';

/** Takes the safe move that `rate(game, player, move, to)` likes best, with food as a tie-break. */
const chooser = (rate: string, whim: number) => `
  const rate = ${rate};
  export default function (game, player) {
    const { head } = game.snakes[player];
    let best, highest = -Infinity;
    for (const move of game.safeMoves(player)) {
      const to = game.neighbor(head, move);
      const way = Math.min(...game.food.map(({ x, y }) => Math.abs(x - to.x) + Math.abs(y - to.y)));
      const value = 100 * rate(game, player, move, to) - way + ${whim} * Math.random();
      if (value > highest) [best, highest] = [move, value];
    }
    return best;
  }`;

/** Keeps away from the rival's head, and counts the free cells until they are enough. */
const room = `(game, player, move, to) => {
  const rival = game.snakes[1 - player].head;
  const enough = 2 * game.snakes[player].length;
  const seen = new Set([to.y * game.cols + to.x]);
  const queue = [to];
  for (let i = 0; i < queue.length && seen.size < enough; i++) {
    for (const direction of ['up', 'right', 'down', 'left']) {
      const next = game.neighbor(queue[i], direction);
      if (!next || seen.has(next.y * game.cols + next.x)) continue;
      if (game.cellAt(next.x, next.y) === 'snake') continue;
      seen.add(next.y * game.cols + next.x);
      queue.push(next);
    }
  }
  return Math.min(seen.size, enough) - (Math.abs(rival.x - to.x) + Math.abs(rival.y - to.y) < 2);
}`;

const lookAhead = `(game, player, move) => {
  const copy = game.clone();
  copy.turn(move, player);
  copy.step();
  return copy.snakes[player].alive ? Math.min(2, copy.safeMoves(player).length) : -1;
}`;

/** Twelve bots as a class might write them: eight flood fills, two that look ahead, and two greedy. */
export function classOfTwelve(): Map<string, Entrant> {
  const rates = [...Array<string>(8).fill(room), lookAhead, lookAhead, '() => 0', '() => 0'];
  return new Map(rates.map((rate, i) => [`Pupil ${i + 1}`, codeBot(chooser(rate, 1 + i / 4))]));
}

/** Two bots whose games are short. One logs on each tick. */
export const quickPair = (): Record<string, Entrant> => ({
  talker: codeBot('export default (game) => { console.log(game.food); }'),
  drifter: codeBot('export default (game, p) => game.safeMoves(p)[Math.floor(Math.random() * 2)]'),
});
