import type { Reason } from '@snake/core';
import type { Driver } from '../drivers/driver.js';
import type { Loss } from '../phase/phase.js';
import type { Situation } from '../phase/situation.js';
import type { Labels } from '../text/labels.js';
import type { Story } from './context.js';
import { modeReason } from './mode-words.js';
import { isYou, nameOf } from './player-names.js';
import { playersOf } from './readings.js';

/** Whether rivals have ended with no winner, and with nothing to tell them apart. */
function isDraw({ game, people }: Driver): boolean {
  const snakes = playersOf(game);
  const areAlike = new Set(snakes.map(({ alive }) => alive)).size < 2;
  return game.result?.winner === null && snakes.length > 1 && (people.length > 1 || areAlike);
}

function headline(story: Story): string {
  const { driver, words } = story;
  const winner = driver.game.result?.winner ?? undefined;
  if (winner === undefined) return words.word(isDraw(driver) ? 'draw' : 'over');
  if (isYou(story, winner)) return words.word('won');
  const name = nameOf(story, winner);
  return name ? words.word('nameWon', name) : words.word('playerWon', winner + 1);
}

/** The labels of each built-in way to die: for "you", and for a name. */
const deaths = new Map<string, readonly [you: keyof Labels, named: keyof Labels]>([
  ['edge', ['edge', 'nameEdge']],
  ['wall', ['wall', 'nameWall']],
  ['self', ['self', 'nameSelf']],
  ['snake', ['snake', 'nameSnake']],
  ['head-on', ['snake', 'nameSnake']],
  ['poison', ['poison', 'namePoison']],
  ['starved', ['starved', 'nameStarved']],
]);

/** What a player died of, in a sentence. */
function deathOf(story: Story, player: number, reason: Reason): string {
  const { driver, words } = story;
  const { game, seats } = driver;
  const [own, named = 'nameOut'] = deaths.get(reason) ?? [];
  const sentence = own ? words.word(own) : modeReason(words, game, reason);
  // A mode has a sentence only for "you", which still suits the one person at the controls.
  if (isYou(story, player) || (!own && seats.join() === `${player}`)) return sentence;
  return words.word(named, nameOf(story, player) || words.word('player', player + 1));
}

/** What ended the game for its one person: the time, an ending of a mode's, or their death, which may not be the last. */
function causeOf(story: Story): string {
  const { driver, words } = story;
  const { game, people } = driver;
  const [player = 0] = people;
  const ending = game.result?.reason ?? '';
  if (ending === 'time') return words.word('timeUp');
  const reason = people.length < 2 && game.snakes[player]?.death;
  if (!reason) return isDeath(driver) ? '' : modeReason(words, game, ending);
  const isAtEdge = game.snakes.some(
    (snake) => snake.player === player && !game.neighbor(snake.head, snake.direction),
  );
  return deathOf(story, player, reason === 'wall' && isAtEdge ? 'edge' : reason);
}

const isDeath = ({ game }: Driver) =>
  game.snakes.some(({ death }) => death === game.result?.reason);

/** Why one of several rivals won, or none did, which the scores alone do not show. */
function meritOf({ driver, words }: Story): string {
  const { game } = driver;
  const snakes = playersOf(game);
  const survivors = snakes.filter(({ alive }) => alive).length;
  // A mode or the page may end a game for a reason of its own.
  if (!isDeath(driver) && !/^(time|target|filled)$/.test(game.result?.reason ?? '')) return '';
  if (isDraw(driver)) return words.word(survivors ? 'tiedSurvivors' : 'noSurvivor');
  if (snakes.length < 2 || game.result?.winner === null) return '';
  return words.word(survivors > 1 ? 'topSurvivor' : 'lastSurvivor');
}

/** The lines that tell how a game has ended: who won, and then why. */
export function outcome(story: Story): string[] {
  if (!story.driver.game.result) return [];
  const reasons = [meritOf(story), causeOf(story)];
  return [headline(story), ...reasons.filter(Boolean)];
}

/** Whether the game has set a best score that is news. A stage is played for its stars. */
export const isRecord = ({ driver, settings }: Situation): boolean =>
  driver.kind === 'person' && driver.isBest && !settings.openStage;

/** The lines that tell how a life was lost, and how many are left. */
export function lossLines(story: Story, loss: Loss): string[] {
  const { player, cell, reason, lives } = loss;
  const { driver, words } = story;
  const { cols, rows } = driver.game;
  const isOffBoard = cell.x < 0 || cell.y < 0 || cell.x >= cols || cell.y >= rows;
  const death = deathOf(story, player, reason === 'wall' && isOffBoard ? 'edge' : reason);
  return [death, `${words.word('lives')} ${words.number(lives)}`].filter(Boolean);
}
