// What a card says of a link, the daily challenge and a race.
import { html } from 'lit';
import { text } from '../../view/text.js';
import type { Context } from '../../view/context.js';
import type { Features } from '../features.js';
import { today } from '../daily/calendar.js';
import { offeredDayOf } from '../daily/challenge.js';
import { beats, featOf, type Feat } from '../ghost/feat.js';
import { timeLine } from './summary.js';

/** A note of one or more lines. */
const note = (...lines: (string | false)[]) =>
  html`<div class="note">${lines.map((line) => (line ? html`<p>${text(line)}</p>` : ''))}</div>`;

/** Today's best, the streak and when the next challenge comes. Another day's challenge gives its date. */
function dailyNote(
  { words, settings, driver: { game } }: Context,
  { daily }: Features,
  day: string,
) {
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

/** What the ghost has done, and whether the game has beaten that. Between two wins, the times decide. */
function raceNote({ words, driver: { game } }: Context, ghost: Feat) {
  const own = featOf(game);
  const label = game.result && beats(own, ghost) ? 'arcade.beaten' : 'arcade.toBeat';
  const score = words.word(label, ghost.rank);
  if (!ghost.wonInMs) return note(score);
  const ownTime = !!own.wonInMs && timeLine(words, own.wonInMs);
  return note(ownTime, `${score} · ${timeLine(words, ghost.wonInMs)}`);
}

/** What there is to say of the game, before it and after. */
function gameNotes(context: Context, features: Features): unknown[] {
  const { settings, driver, words } = context;
  const { link, races, stage } = features;
  const { game } = driver;
  const target = races.targetOf(game);
  const day = offeredDayOf(game, settings);
  return [
    link.isOpen && !game.result && note(words.word('arcade.friend')),
    day && dailyNote(context, features, day),
    // Today's best is the daily ghost's score, and a stage has its own goal.
    (!day || link.isOpen) && !stage && target && raceNote(context, target),
  ];
}

export function notesOf(context: Context, features: Features): unknown[] {
  const { words } = context;
  const { card, link } = features;
  return [
    // A link may come during a pause, so even that card says why it has not opened.
    link.challenge?.state === 'refused' &&
      html`<p class="note" role="alert">${text(words.word(link.challenge.why))}</p>`,
    ...(card === 'paused' ? [] : gameNotes(context, features)),
  ].filter(Boolean);
}
