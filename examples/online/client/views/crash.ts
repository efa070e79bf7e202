import type { GameView } from '@snake/core';
import { builtInModes } from '@snake/element/arcade';
import type { Crash } from '../prediction.js';

const causes = new Map([
  ['wall', 'You hit a wall'],
  ['self', 'You ran into yourself'],
  ['snake', 'You hit another snake'],
  ['head-on', 'You met a snake head-on'],
  ['poison', 'You ate poison'],
  ...builtInModes.flatMap(([, { reasons = {} }]) => Object.entries(reasons)),
]);

/** What has cost the player a life, and how many are left. */
export function crashSentence(crash: Crash, { cols, rows }: GameView): string {
  const { x, y } = crash.cell;
  const isOffBoard = x < 0 || y < 0 || x >= cols || y >= rows;
  const cause = isOffBoard ? 'You hit the edge' : (causes.get(crash.reason) ?? 'You crashed');
  if (crash.type === 'die') return `${cause}, and are out.`;
  return `${cause}. ${crash.lives} ${crash.lives > 1 ? 'lives' : 'life'} left.`;
}
