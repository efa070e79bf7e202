// What a card says of a link, the daily challenge and a race.
import { html } from 'lit';
import { text } from '../../view/text.js';
import type { ArcadeContext } from '../context.js';
import { today } from '../daily/calendar.js';
import { offeredDayOf } from '../daily/challenge.js';
import { rankIn } from '../ghost/races.js';

/** A note of one or more lines. */
const note = (...lines: (string | false)[]) =>
  html`<div class="note">${lines.map((line) => (line ? html`<p>${text(line)}</p>` : ''))}</div>`;

/** Today's best, the streak and when the next challenge comes. Another day's challenge gives its date. */
function dailyNote({ words, settings, driver: { game }, daily }: ArcadeContext, day: string) {
  const { best, streak } = daily.read(settings.storage, day);
  const title = words.word('arcade.daily');
  const days = streak > 0 && words.word('arcade.streak', streak);
  if (day !== today()) {
    const format = { dateStyle: 'medium', timeZone: 'UTC' } as const;
    return note(`${title} · ${new Date(day).toLocaleDateString(words.tag, format)}`, days);
  }
  return note(
    !game.result && title,
    best !== undefined && words.word('arcade.bestToday', best),
    days,
    words.word('arcade.nextDaily'),
  );
}

/** What there is to say of the game, before it and after. */
function gameNotes(context: ArcadeContext): unknown[] {
  const { settings, driver, words, link, races } = context;
  const { game } = driver;
  const target = races.targetOf(game);
  const isBeaten = game.result && rankIn(game) > (target ?? 0);
  const day = offeredDayOf(game, settings);
  return [
    link.isOpen && !game.result && note(words.word('arcade.friend')),
    day && dailyNote(context, day),
    // Today's best is the daily ghost's score.
    (!day || link.isOpen) &&
      target !== undefined &&
      note(words.word(isBeaten ? 'arcade.beaten' : 'arcade.toBeat', target)),
  ];
}

export function notesOf(context: ArcadeContext): unknown[] {
  const { words, card, link } = context;
  return [
    // A link may come during a pause, so even that card says why it has not opened.
    link.challenge?.state === 'refused' &&
      html`<p class="note" role="alert">${text(words.word(link.challenge.why))}</p>`,
    ...(card === 'paused' ? [] : gameNotes(context)),
  ].filter(Boolean);
}
