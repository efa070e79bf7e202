import { directions, type GameView } from '@snake/core';
import { html, nothing, type TemplateResult } from 'lit';
import { keySets, keysFor, type KeySet } from '../settings/key-sets.js';
import { gestureOf, type Context } from './context.js';
import { icon } from './icons.js';
import { outcome, scoreLine } from './readings.js';

function keyCaps(set: KeySet, classes: string): TemplateResult {
  return html`<span class="caps ${classes}" aria-hidden="true"
    >${directions.map((direction) => {
      const [key = ''] = keysFor(set, direction);
      const cap = key.startsWith('Arrow')
        ? icon(direction)
        : key.replace(/^(Key|Digit|Numpad)/, '');
      return html`<kbd class=${direction}>${cap}</kbd>`;
    })}</span
  >`;
}

/** The built-in hint names the built-in keys, so it goes when the page has its own. */
export const keysHint = ({ state: { settings }, words }: Context): string =>
  settings.keys && !settings.labels?.keysHint ? '' : words.word('keysHint');

function hints(context: Context, hasCaps: boolean): TemplateResult {
  const {
    state,
    driver: { seats },
    words,
  } = context;
  const caps = keySets(state.settings.keys, seats.length).map((set, seat) =>
    keyCaps(set, seats.length > 1 ? `player p${seats[seat % seats.length] ?? 0}` : ''),
  );
  return html`<div class="hints">
    ${hasCaps ? html`<div class="keys">${caps}</div>` : nothing}
    <p class="keys tip">
      <span class="focused">${keysHint(context)}</span>
      <span class="blurred">${words.word('clickHint')}</span>
    </p>
    <p class="swipe">${words.word('swipeHint')}</p>
  </div>`;
}

function result({ state, driver, words }: Context): TemplateResult {
  const [headline, cause] = outcome(words, driver);
  return html`<p class="title">${headline}</p>
    <p class="cause">${cause}</p>
    <p class="score">
      ${scoreLine(words, driver)}
      ${driver.allows.record && state.isBest ? html`<em>${words.word('record')}</em>` : nothing}
    </p>`;
}

/** The half of the board that is clear of the head, or else, before the start, of the food. */
function freeSide({ snakes, food, rows, tick }: GameView): 'high' | 'low' {
  const below = (y = rows / 2) => y - rows / 2;
  return 3 * below(snakes[0]?.head.y) + (tick ? 0 : below(food[0]?.y)) > 0 ? 'high' : 'low';
}

/** What lies over the board: the ready, paused or end screen, or autoplay's invitation. */
export function screen(context: Context): TemplateResult | typeof nothing {
  const { state, driver, words, intents } = context;
  const { screen, game, allows } = driver;
  if (!screen) return nothing;
  if (screen === 'result') {
    // The page's own end screen is for a game that was just played, so there is no slot.
    return html`<div class="overlay end row ${freeSide(game)}" part="overlay">
      <div class="panel">${result(context)}</div>
    </div>`;
  }

  const row = `row ${freeSide(game)}`;
  const { slot, label, style, content } = (
    {
      invitation: { slot: 'ready', label: 'play', style: 'demo low', content: () => nothing },
      ready: { slot: 'ready', label: 'play', style: row, content: () => hints(context, true) },
      paused: {
        slot: 'paused',
        label: 'resume',
        style: row,
        content: () =>
          html`<p class="title">${words.word('paused')}</p>
            ${allows.control ? hints(context, false) : nothing}`,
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
    <div class="panel">
      <slot name=${slot}>${content()}</slot>
      ${
        hasButton
          ? html`<button
              part="button"
              class="primary"
              @click=${(event: MouseEvent) => intents.confirm(gestureOf(event))}
            >
              ${icon('play')}${words.word(label)}
            </button>`
          : nothing
      }
    </div>
  </div>`;
}
