import type { GameView } from '@snake/core';
import { html, nothing, type TemplateResult } from 'lit';
import { cardOf } from '../phase/cards.js';
import { rankOf } from '../scores/rank.js';
import { pressOf, type Context } from './context.js';
import { hints, keyPictures } from './hints.js';
import { showsBest } from './hud.js';
import { icon } from './icons.js';
import { ruleLine } from './mode-words.js';
import { isRecord, lossLines, outcome } from './outcome.js';
import { scoreLine } from './readings.js';
import { text } from './text.js';

const title = (words = '') => html`<p class="title" part="title">${text(words)}</p>`;

const cause = (words: string) => html`<p class="cause">${text(words)}</p> `;

function result(context: Context): TemplateResult {
  const { driver, best, words } = context;
  const [headline, ...reasons] = outcome(context);
  // The HUD would otherwise show a best below the score, with no reason.
  const isUncounted =
    showsBest(context) && rankOf(driver.game, driver.game.snakes[0]) > rankOf(driver.game, best);
  return html`${title(headline)} ${reasons.map(cause)}
    <p class="score">
      ${text(scoreLine(context))}
      ${isRecord(context) ? html`<em>${text(words.word('record'))}</em>` : nothing}
    </p>
    ${isUncounted ? cause(context.extras?.whyUncounted ?? words.word('uncounted')) : nothing}`;
}

/** The rule of each of the game's modes. */
export function rules({ driver, words }: Context): TemplateResult | typeof nothing {
  const { modes } = driver.game.options;
  if (!modes) return nothing;
  return html`<div class="rules">${modes.map(({ name }) => ruleLine(words, name))}</div>`;
}

/** The side of the board that is farther from the heads, or else, before the start, from the food. */
export function freeSide({ snakes, food, rows, tick }: GameView): 'high' | 'low' {
  const below = (y = rows / 2) => y - rows / 2;
  const heads = snakes.map(({ head }) => head.y);
  const middle = (Math.min(...heads) + Math.max(...heads)) / 2;
  return 3 * below(middle) + (tick ? 0 : below(food[0]?.y)) > 0 ? 'high' : 'low';
}

/** The button that starts or resumes a game. */
export function button(
  { phase, words, intents, extras }: Context,
  label: 'play' | 'resume' | 'playAgain',
): TemplateResult {
  const isHeld = phase.name === 'held';
  return html`<button
    part="button play-button"
    class="primary"
    aria-busy=${isHeld}
    @click=${(event: MouseEvent) => intents.play(pressOf(event))}
  >
    ${icon(isHeld ? 'wait' : 'play')}${text(extras?.playLabel ?? words.word(label))}
  </button>`;
}

/** What lies over the board, if anything. */
export function card(context: Context): TemplateResult | typeof nothing {
  const { phase, driver, settings, words, extras } = context;
  const { game, seats, kind } = driver;
  const name = cardOf(context);
  if (!name) return nothing;
  const row = `row ${freeSide(game)}`;
  // Rivals start so far apart that only a strip along the edge is clear of them all.
  const strip = game.options.players > 2 || seats.length > 1 ? 'strip' : '';
  const pausedTitle = title(words.word('paused'));

  const overlay = (part: string, style: string, content: unknown) =>
    html`<div class="overlay ${part} ${style}" part="overlay">
      <div class="panel" part="card ${part}-card">${content}</div>
    </div>`;
  /** Words that the page may replace, and the buttons. Only the page can resume a game that it runs. */
  const offer = (slot: string, label: Parameters<typeof button>[1], content: unknown) =>
    html`<slot name=${slot}>${content}</slot> ${extras?.cardLines}${
        kind === 'attached' && label === 'resume' ? nothing : button(context, label)
      }${extras?.cardButtons}`;

  switch (name) {
    case 'ready': {
      const content = [rules(context), hints(context, keyPictures(context))];
      return overlay('ready', `${row} ${strip}`, offer('ready', 'play', content));
    }
    case 'invitation': {
      const isPaused = phase.name === 'paused';
      const content = [isPaused ? pausedTitle : nothing, offer('ready', 'play', hints(context))];
      return overlay('ready', `row low demo ${isPaused ? 'still' : ''}`, content);
    }
    case 'paused': {
      const content = html`${pausedTitle} ${kind === 'attached' ? nothing : hints(context)}`;
      return overlay('paused', row, offer('paused', 'resume', content));
    }
    case 'end':
      return overlay('end', settings.ending, offer('end', 'playAgain', result(context)));
    case 'result':
      // The page's own end card is for a game that was just played, so there is no slot.
      return overlay('end', row, result(context));
    case 'cue': {
      const loss = phase.name === 'gettingReady' && phase.loss;
      // People who share a keyboard and began with a click have yet to see whose keys are whose.
      const keys = seats.length > 1 ? keyPictures(context) : nothing;
      return html`<div class="cue ${freeSide(game)} ${strip}">
        <div class="panel" part="card cue-card">
          ${loss ? html`<p>${text(lossLines(context, loss).join(' · '))}</p>` : nothing}
          ${title(words.word('getReady'))}${loss ? nothing : keys}
        </div>
      </div>`;
    }
  }
}
