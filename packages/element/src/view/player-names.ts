// What the HUD and the cards call each player.
import type { Situation } from '../phase/situation.js';
import type { Story } from './context.js';

/** Whether a player is spoken to as "you": the only person, unless `names` names them. */
export const isYou = ({ driver: { people }, settings }: Situation, player: number): boolean =>
  people.length < 2 && people.includes(player) && !settings.names?.[player];

/** The name that the page has given a player, or else that of a bot. Another person has none. */
export function nameOf({ driver, settings, words }: Story, player: number): string | undefined {
  const { kind, game, people, names } = driver;
  const given = names?.[player] || settings.names?.[player];
  // Only the page knows who plays a game that it runs.
  if (given || kind === 'attached' || people.includes(player)) return given;
  const number = player + 1 - people.filter((person) => person < player).length;
  const hasOthers = game.options.players - people.length > 1;
  return words.word('bot') + (hasOthers ? ` ${words.number(number)}` : '');
}
