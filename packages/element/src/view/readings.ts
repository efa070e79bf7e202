import type { GameView } from '@snake/core';
import type { DriverView } from '../drivers/driver.js';
import type { Reading } from '../settings/parsers.js';
import type { Best } from '../scores/best-scores.js';
import type { Labels } from '../text/labels.js';
import type { Words } from '../text/words.js';

const twoDecimals = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
const twoDigits = { minimumIntegerDigits: 2 };
const milliseconds = { style: 'unit', unit: 'millisecond' } as const;

/** The number behind each item of the HUD. */
export const readings: Record<Reading, (driver: DriverView, best?: Best) => number> = {
  score: ({ game, people: [you = 0] }) => game.snakes[you]?.score ?? 0,
  best: (_, best) => best?.score ?? 0,
  length: ({ game, people: [you = 0] }) => game.snakes[you]?.length ?? 0,
  level: ({ game }) => game.level,
  speed: ({ game }) => game.tickMs,
  time: ({ game }) => Math.floor(game.elapsedMs / 1000),
};

/** A reading as text. */
export function format(words: Words, game: GameView, reading: Reading, value: number): string {
  if (reading === 'time') {
    return [Math.floor(value / 60), value % 60].map((n) => words.number(n, twoDigits)).join(':');
  }
  if (reading === 'speed') return words.number(value, milliseconds);
  const isPace = game.options.scoring === 'pace' && (reading === 'score' || reading === 'best');
  return words.number(value, isPace ? twoDecimals : undefined);
}

/** Each person's score, in words. */
export function scoreLine(words: Words, { game, people }: DriverView): string {
  const scores = people.map((player) =>
    format(words, game, 'score', game.snakes[player]?.score ?? 0),
  );
  return `${words.word('score')} ${scores.join(' – ')}`;
}

/** The headline of an ended game, then its cause where that is news. */
export function outcome(words: Words, { game, people }: DriverView): [string, string] {
  const { result, snakes } = game;
  const [you = 0] = people;
  const snake = snakes[you];
  if (!result || !snake) return ['', ''];
  const { winner, reason } = result;
  const isShared = people.length > 1;
  const isDraw =
    winner === null &&
    snakes.length > 1 &&
    (isShared || snakes.every(({ alive }) => alive === snake.alive));
  const headline = isDraw ? 'draw' : isShared ? 'playerWon' : winner === you ? 'won' : 'over';

  let cause: keyof Labels | undefined;
  if (reason === 'time') cause = 'timeUp';
  else if (!isShared && !snake.alive && reason !== 'target' && reason !== 'filled') {
    cause = reason === 'head-on' ? 'snake' : reason;
    if (reason === 'wall' && !game.neighbor(snake.head, snake.direction)) cause = 'edge';
  }
  return [words.word(headline, winner ?? 0), cause ? words.word(cause) : ''];
}
