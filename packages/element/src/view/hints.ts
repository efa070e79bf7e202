import { directions } from '@snake/core';
import { html, nothing, type TemplateResult } from 'lit';
import { keySets, keysFor, type KeySet } from '../settings/key-sets.js';
import type { Context } from './context.js';
import { icon, swatch } from './icons.js';
import { text } from './text.js';

function keyCaps({ keyLayout }: Context, set: KeySet, player?: number): TemplateResult {
  return html`<span class="caps" aria-hidden="true" translate="no"
    >${player === undefined ? nothing : swatch(player)}${directions.map((direction) => {
      const [key = ''] = keysFor(set, direction);
      // A digit's key is known by its digit, even where that takes Shift.
      const printed = key.startsWith('Digit') ? undefined : keyLayout?.get(key)?.toUpperCase();
      const cap = key.startsWith('Arrow')
        ? icon(direction)
        : text(printed ?? key.replace(/^(Key|Digit|Numpad)/, ''));
      return html`<kbd class=${direction}>${cap}</kbd>`;
    })}</span
  >`;
}

/** A picture of each set of keys, with the snake that it steers if there are several. */
export function keyPictures(context: Context): TemplateResult {
  const { seats } = context.driver;
  const isShared = seats.length > 1;
  return html`<div class="keys ${isShared ? '' : 'lone'}">
    ${keySets(context.state.settings.keys, seats.length).map((set, seat) =>
      keyCaps(context, set, isShared ? seats[seat % seats.length] : undefined),
    )}
  </div>`;
}

/** The built-in hint names the built-in keys, so it goes when the page has its own. */
export const keysHint = ({ state: { settings }, words }: Context): string =>
  settings.keys && !settings.labels?.keysHint ? '' : words.word('keysHint');

/** How to steer, by keys or by touch. `blurredHint` shows until the game has the keys. */
export function hints(
  context: Context,
  pictures?: TemplateResult,
  blurredHint = context.words.word('clickHint'),
): TemplateResult {
  return html`<div class="hints">
    ${pictures}
    <p class="keys tip">
      <span class="focused">${text(keysHint(context))}</span>
      <span class="blurred">${text(blurredHint)}</span>
    </p>
    <p class="swipe">${text(context.words.word('swipeHint'))}</p>
  </div>`;
}
