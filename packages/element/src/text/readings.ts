import type { GameView } from '@snake/core';
import type { Session } from '../play/session.js';
import type { Stat } from '../settings/attributes.js';
import type { Labels } from './labels.js';
import type { Language } from './language.js';

const twoDecimals = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
const twoDigits = { minimumIntegerDigits: 2 };
const milliseconds = { style: 'unit', unit: 'millisecond' } as const;

/** The number behind each item of the HUD. */
export const readings: Record<Stat, (session: Session) => number> = {
  score: ({ game }) => game.score,
  best: ({ best }) => best?.score ?? 0,
  length: ({ game }) => game.snakes[0]?.length ?? 0,
  level: ({ game }) => game.level,
  speed: ({ game }) => game.tickMs,
  time: ({ game }) => Math.floor(game.elapsedMs / 1000),
};

/** A reading as text. */
export function format(language: Language, game: GameView, stat: Stat, value: number): string {
  if (stat === 'time') {
    return [Math.floor(value / 60), value % 60].map((n) => language.number(n, twoDigits)).join(':');
  }
  if (stat === 'speed') return language.number(value, milliseconds);
  const isPace = game.options.scoring === 'pace' && (stat === 'score' || stat === 'best');
  return language.number(value, isPace ? twoDecimals : undefined);
}

/** The scores in words: player 0's, or each person's. */
export function scoreLine(language: Language, { game, people }: Session): string {
  const scores = game.snakes
    .slice(0, people)
    .map(({ score }) => format(language, game, 'score', score));
  return `${language.word('score')} ${scores.join(' – ')}`;
}

/** The headline of an ended game, then its cause where that is news. */
export function outcome(language: Language, session: Session): [string, string] {
  const { game, replay } = session;
  // A recorded game against bots is told as its one person saw it.
  const people = replay && game.options.endWith === 0 ? 1 : session.people;
  const { result, snakes } = game;
  const [snake] = snakes;
  if (!result || !snake) return ['', ''];
  const { winner, reason } = result;
  const isDraw =
    winner === null &&
    snakes.length > 1 &&
    (people > 1 || snakes.every(({ alive }) => alive === snake.alive));
  const headline = isDraw ? 'draw' : people > 1 ? 'playerWon' : winner === 0 ? 'won' : 'over';

  let cause: keyof Labels | undefined;
  if (reason === 'time') cause = 'timeUp';
  else if (people < 2 && !snake.alive && reason !== 'target' && reason !== 'filled') {
    cause = reason === 'head-on' ? 'snake' : reason;
    if (reason === 'wall' && !game.neighbor(snake.head, snake.direction)) cause = 'edge';
  }
  return [language.word(headline, winner ?? 0), cause ? language.word(cause) : ''];
}
