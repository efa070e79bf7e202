// What a card says of a link, the daily challenge and a race.
import { html } from 'lit';
import type { Card } from '../../phase/cards.js';
import type { Context } from '../../view/context.js';
import { text } from '../../view/text.js';
import { dayOf } from '../daily/challenge.js';
import { dailyLine } from '../daily/view.js';
import type { Features } from '../features.js';
import { rankIn } from '../ghost/races.js';
import { raceLine } from '../ghost/view.js';

/** What there is to say of the game, before it and after. */
function gameNotes(
  { settings, driver: { game }, words }: Context,
  { challenges, races, daily }: Features,
): unknown[] {
  const isFromLink = challenges.fromLink?.state === 'open';
  const target = races.targetOf(game);
  const day = settings.menu?.includes('daily') && dayOf(game);
  return [
    isFromLink && !game.result && html`<p class="note">${text(words.word('arcade.friend'))}</p>`,
    day && dailyLine(words, daily.read(settings.storage, day), !game.result),
    // Today's best is the daily ghost's score.
    (!day || isFromLink) &&
      target !== undefined &&
      raceLine(words, target, game.result && rankIn(game)),
  ];
}

export function notesOf(context: Context, features: Features, card: Card): unknown[] {
  const link = features.challenges.fromLink;
  return [
    // A link may come during a pause, so even that card says why it has not opened.
    link?.state === 'refused' &&
      html`<p class="note" role="alert">${text(context.words.word(link.why))}</p>`,
    ...(card === 'paused' ? [] : gameNotes(context, features)),
  ].filter(Boolean);
}
