import type { GameView } from '@snake/core';
import { html, nothing, type TemplateResult } from 'lit';
import { gestureOf, type Context } from './context.js';
import { hints, keyPictures, keysHint } from './hints.js';
import { icon } from './icons.js';
import { ruleLine } from './mode-words.js';
import { outcome } from './outcome.js';
import { scoreLine } from './readings.js';
import { text } from './text.js';

const title = (words = '') => html`<p class="title" part="title">${text(words)}</p>`;

function result({ state, driver, words }: Context): TemplateResult {
  const [headline, ...reasons] = outcome(words, driver);
  return html`${title(headline)}
    ${reasons.map((reason) => html`<p class="cause">${text(reason)}</p> `)}
    <p class="score">
      ${text(scoreLine(words, driver))}
      ${driver.allows.record && state.isBest ? html`<em>${text(words.word('record'))}</em>` : nothing}
    </p>`;
}

/** The rule of each of the game's modes. */
export function rules({ driver, words }: Context): TemplateResult | typeof nothing {
  const { modes } = driver.game.options;
  if (!modes) return nothing;
  return html`<div class="rules">${modes.map(({ name }) => ruleLine(words, name))}</div>`;
}

/** The side of the board that is farther from the heads, or else, before the start, from the food. */
function freeSide({ snakes, food, rows, tick }: GameView): 'high' | 'low' {
  const below = (y = rows / 2) => y - rows / 2;
  const heads = snakes.map(({ head }) => head.y);
  const middle = (Math.min(...heads) + Math.max(...heads)) / 2;
  return 3 * below(middle) + (tick ? 0 : below(food[0]?.y)) > 0 ? 'high' : 'low';
}

/** The button that starts or resumes a game. */
export function button(context: Context, label: 'play' | 'resume' | 'playAgain'): TemplateResult {
  const { state, words, intents } = context;
  const isWaiting = !!state.request?.isHeld;
  return html`<button
    part="button play-button"
    class="primary"
    aria-busy=${isWaiting}
    @click=${(event: MouseEvent) => intents.confirm(gestureOf(event))}
  >
    ${icon(isWaiting ? 'wait' : 'play')}${text(words.word(label))}
  </button>`;
}

/** What lies over the board: the ready, paused or end screen, or autoplay's invitation. */
export function screen(context: Context): TemplateResult | typeof nothing {
  const { state, driver, words, extras } = context;
  const { screen, game, allows } = driver;
  if (!screen || extras?.menu) return nothing;
  const row = `row ${freeSide(game)}`;
  if (screen === 'result') {
    // The page's own end screen is for a game that was just played, so there is no slot.
    return html`<div class="overlay end ${row}" part="overlay">
      <div class="panel" part="card end-card">${result(context)}</div>
    </div>`;
  }

  const { slot, label, style, content } = (
    {
      invitation: {
        slot: 'ready',
        label: 'play',
        style: 'row low demo',
        content: () => hints(context, undefined, keysHint(context)),
      },
      ready: {
        slot: 'ready',
        label: 'play',
        // Rivals start so far apart that only a strip along the edge is clear of them all.
        style: game.options.players > 2 || driver.seats.length > 1 ? `${row} strip` : row,
        content: () => [rules(context), hints(context, keyPictures(context))],
      },
      paused: {
        slot: 'paused',
        label: 'resume',
        style: row,
        content: () =>
          html`${title(words.word('paused'))} ${allows.control ? hints(context) : nothing}`,
      },
      end: {
        slot: 'end',
        label: 'playAgain',
        style: state.settings.ending,
        content: () => result(context),
      },
    } as const
  )[screen];
  // Only the page can resume a game that it runs.
  const hasButton = allows.control || screen !== 'paused';
  return html`<div class="overlay ${slot} ${style}" part="overlay">
    <div class="panel" part="card ${slot}-card">
      <slot name=${slot}>${content()}</slot>
      ${extras?.cardLines}${hasButton ? button(context, label) : nothing}${extras?.cardButtons}
    </div>
  </div>`;
}

/** Says why the snake is not moving yet, in the moment after a tap. */
export function cue({ state, driver, words }: Context): TemplateResult | typeof nothing {
  if (!state.isGettingReady) return nothing;
  return html`<div class="cue ${freeSide(driver.game)}">
    <div class="panel" part="card cue-card">${title(words.word('getReady'))}</div>
  </div>`;
}
