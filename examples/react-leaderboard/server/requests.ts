// What a request may hold. Each message is written for the player.
import { z } from 'zod';
import { leagueNames, tidyName } from '../shared/contract.js';

/** In characters as a reader counts them, so an emoji or an accented letter is one. */
const MAX_NAME_LENGTH = 24;
/** In UTF-16 units. The longest emoji has 15, but accents can be piled up without end. */
const MAX_CHARACTER_SIZE = 16;

const TOO_LONG = `This name is too long. It can have ${MAX_NAME_LENGTH} characters.`;
const INCOMPLETE = 'Send JSON with a name, a seed and a replay, each as text.';

const isVisible = (name: string) =>
  /[\p{L}\p{N}\p{P}\p{S}]/u.test(name.replace(/\p{DI}/gu, '')) && !/[\p{Cc}\p{Cs}]/u.test(name);

function fits(name: string): boolean {
  const characters = [...new Intl.Segmenter().segment(name)];
  return (
    characters.length <= MAX_NAME_LENGTH &&
    characters.every(({ segment }) => segment.length <= MAX_CHARACTER_SIZE)
  );
}

const text = z.string(INCOMPLETE);

/** Any visible text is a name. It is stored as typed, and only ever shown as text. */
const name = text
  .overwrite(tidyName)
  .max(MAX_NAME_LENGTH * MAX_CHARACTER_SIZE, { error: TOO_LONG, abort: true })
  .refine(isVisible, 'A name needs visible characters.')
  .refine(fits, TOO_LONG);

export const league = z.enum(leagueNames, 'There is no such league.').default('classic');

export const namedRun = z.object({ name, league, seed: text, replay: text }, INCOMPLETE);
