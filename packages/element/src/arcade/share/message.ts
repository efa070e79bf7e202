import type { Context } from '../../view/context.js';
import { modeLabel } from '../../view/mode-words.js';
import { timeLine } from '../cards/summary.js';
import { dayOf } from '../daily/challenge.js';
import { featOf } from '../ghost/feat.js';
import { linkTo, suitsLink } from './link.js';

/** What a player sends to a friend. */
export interface Message {
  /** The score, which game it was, and the link, each on a line. */
  readonly text: string;
  readonly link: string;
  /** False if the link cannot carry the run, and only opens the page. */
  readonly hasRun: boolean;
}

export function messageOf({ words, driver: { game } }: Context, address: URL): Message {
  const race = suitsLink(game) ? linkTo(address, game.snapshot().replay) : undefined;
  const link = race ?? address.href;
  const day = dayOf(game);
  const modes = game.options.modes?.map(({ name }) => modeLabel(words, name)).join(' + ');
  const { rank, wonInMs } = featOf(game);
  const facts = [
    wonInMs && timeLine(words, wonInMs),
    day && `${words.word('arcade.daily')} ${day}`,
    modes,
  ];
  const lines = [words.word('arcade.boast', rank), facts.filter(Boolean).join(' · '), link];
  return { text: lines.filter(Boolean).join('\n'), link, hasRun: !!race };
}
