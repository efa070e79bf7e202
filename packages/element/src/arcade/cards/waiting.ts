// The ready and paused cards of the arcade. They have more to say than the element's own, and keep clear of the snake.
import { html, nothing, type TemplateResult } from 'lit';
import { button, freeSide, rules } from '../../view/cards.js';
import type { Context } from '../../view/context.js';
import { hints, keyPictures } from '../../view/hints.js';
import { text } from '../../view/text.js';
import type { Features } from '../features.js';
import { valuesOf } from '../menu/choices.js';
import { summaryOf } from '../menu/names.js';
import { stageHeading } from '../stages/view.js';
import { buttonsOf } from './actions.js';
import { notesOf } from './notes.js';
import { summaryLine } from './summary.js';

/** The shares of the board's height that are free above and below the snakes that people steer. */
function freeShares({ driver: { game, seats } }: Context): [above: number, below: number] {
  const rows = game.snakes
    .filter(({ player }) => seats.some((seat) => seat === player))
    // In the middle of a game a body may be anywhere, and the head is what matters.
    .flatMap((snake) => (game.tick ? [snake.head] : snake.body()))
    .map(({ y }) => y);
  const [top, bottom] = rows.reduce<[number, number]>(
    ([least, most], y) => [Math.min(least, y), Math.max(most, y + 1)],
    [game.rows, 0],
  );
  return [top / game.rows, 1 - bottom / game.rows];
}

/** Shares that differ by less than this are alike, and the card then keeps clear of the food too. */
const ALIKE = 0.15;
const SNUG = 0.4;
/** The styles tell up to this many rules apart, to show them where they fit. */
const MOST_RULES = 5;

/** What the ready card says of a game that is no stage. */
function summary({ settings, driver: { game, people }, words }: Context, { sections }: Features) {
  const facts = summaryOf(words, valuesOf(game.options, people.length, settings));
  if (!game.options.modes) return sections.length ? summaryLine(facts) : nothing;
  return summaryLine(sections.length ? facts : facts.slice(0, 1), 'modes-first');
}

export function waitingCard(context: Context, features: Features): TemplateResult {
  const { driver, words } = context;
  const { card, stage } = features;
  const isReady = card === 'ready';
  const notes = notesOf(context, features);
  // A page's own words replace the heading, but never what a stage asks.
  if (stage && isReady) notes.push([stageHeading(context, features, stage), rules(context)]);
  const [above, below] = freeShares(context);
  const roomier = above > below ? 'high' : 'low';
  const isSnug = Math.max(above, below) < SNUG;
  // Above the board there is also the HUD to lie over.
  const eitherSide = isSnug ? 'high' : `${freeSide(driver.game)} either`;
  const side = Math.abs(above - below) < ALIKE ? eitherSide : roomier;
  // Many notes, or snakes that leave little of the board clear, take the room of more rules.
  const crowding = Math.max(0, notes.length - 2) + (isSnug ? 2 : 0);
  const count = Math.min((driver.game.options.modes?.length ?? 0) + crowding, MOST_RULES);
  const heading = isReady
    ? stage
      ? nothing
      : [summary(context, features), rules(context)]
    : html`<p class="title" part="title">${text(words.word('paused'))}</p>`;
  const keys = driver.seats.length > 1 ? keyPictures(context) : undefined;
  return html`<div class="overlay waiting ${card} ${side} rules-${count}" part="overlay">
    <div class="clear" .style=${`--_above:${above};--_below:${below}`}>
      <div class="panel" part="card ${card}-card">
        <div class="words">
          ${notes}
          <slot name=${card}> ${heading}${hints(context, keys)} </slot>
        </div>
        <div class="seconds">
          ${button(context, isReady ? 'play' : 'resume')}${buttonsOf(context, features)}
        </div>
      </div>
    </div>
  </div>`;
}
