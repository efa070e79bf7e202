import { directions, type GameView } from '@snake/core';
import { html, nothing, type TemplateResult } from 'lit';
import { keySets, type KeySet } from '../input/keyboard.js';
import { outcome, scoreLine } from '../text/readings.js';
import type { Context } from './context.js';
import { icon } from './icons.js';

function keyCaps(set: KeySet, classes: string): TemplateResult {
  return html`<span class="caps ${classes}" aria-hidden="true"
    >${directions.map((direction) => {
      const key = [set[direction]].flat()[0] ?? '';
      const cap = key.startsWith('Arrow')
        ? icon(direction)
        : key.replace(/^(Key|Digit|Numpad)/, '');
      return html`<kbd class=${direction}>${cap}</kbd>`;
    })}</span
  >`;
}

function hints({ host, session: { people }, language }: Context, hasCaps: boolean): TemplateResult {
  const caps = keySets(host, people).map((set, player) =>
    keyCaps(set, people > 1 ? `player p${player}` : ''),
  );
  return html`<div class="hints">
    ${hasCaps ? html`<div class="keys">${caps}</div>` : nothing}
    <p class="keys tip">
      <span class="focused">${language.keysHint}</span>
      <span class="blurred">${language.word('clickHint')}</span>
    </p>
    <p class="swipe">${language.word('swipeHint')}</p>
  </div>`;
}

function result({ session, language }: Context): TemplateResult {
  const [headline, cause] = outcome(language, session);
  return html`<p class="title">${headline}</p>
    <p class="cause">${cause}</p>
    <p class="score">
      ${scoreLine(language, session)}
      ${session.isRecord && !session.replay ? html`<em>${language.word('record')}</em>` : nothing}
    </p>`;
}

/** The half of the board that is clear of the head, or else, before the start, of the food. */
function freeSide({ snakes, food, rows, tick }: GameView): 'high' | 'low' {
  const below = (y = rows / 2) => y - rows / 2;
  return 3 * below(snakes[0]?.head.y) + (tick ? 0 : below(food[0]?.y)) > 0 ? 'high' : 'low';
}

/** What lies over the board: the ready, paused or end screen, or autoplay's invitation. */
export function screen(context: Context): TemplateResult | typeof nothing {
  const { session, language, gestures } = context;
  const { status, game, settings } = session;
  const { isDemo } = session.automatic;
  if (session.replay) {
    // The page's own end screen is for a game that was just played, so there is no slot.
    return game.result
      ? html`<div class="overlay end row ${freeSide(game)}" part="overlay">
          <div class="panel">${result(context)}</div>
        </div>`
      : nothing;
  }
  if (status === 'playing' && !isDemo) return nothing;

  const name = isDemo || status === 'ready' ? 'ready' : game.result ? 'end' : 'paused';
  const label = ({ ready: 'play', paused: 'resume', end: 'playAgain' } as const)[name];
  const content = {
    ready: () => (isDemo ? nothing : hints(context, true)),
    paused: () =>
      html`<p class="title">${language.word('paused')}</p>
        ${hints(context, false)}`,
    end: () => result(context),
  }[name]();
  const style = isDemo ? 'demo low' : name === 'end' ? settings.ending : `row ${freeSide(game)}`;
  return html`<div class="overlay ${name} ${style}" part="overlay">
    <div class="panel">
      <slot name=${name}>${content}</slot>
      <button part="button" class="primary" @click=${() => gestures.confirm()}>
        ${icon('play')}${language.word(label)}
      </button>
    </div>
  </div>`;
}
