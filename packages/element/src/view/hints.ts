import { directions } from '@snake/core';
import { html, nothing, type TemplateResult } from 'lit';
import { keySets, keysFor, type KeySet } from '../settings/key-sets.js';
import { isLocal } from '../drivers/driver.js';
import { keysHintOf } from '../phase/cards.js';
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
    ${keySets(context.settings.keys, seats.length).map((set, seat) =>
      keyCaps(context, set, isShared ? seats[seat % seats.length] : undefined),
    )}
  </div>`;
}

/** What the keys do. The built-in words go when the page has keys of its own, or runs the game itself. */
export function keysHint(context: Context): string {
  const { settings, driver, words } = context;
  const { keys, labels } = settings;
  const label = keysHintOf(context);
  const areBuiltInTrue = isLocal(driver) && !keys && !labels?.keysHint;
  return areBuiltInTrue || labels?.[label] ? words.word(label) : '';
}

/** How to steer, by keys or by touch. Until the game has the keys, it says how to hand them over. */
export function hints(context: Context, pictures?: TemplateResult): TemplateResult {
  const { words, controls } = context;
  return html`<div class="hints ${controls.hasKeys ? 'with-keys' : 'without-keys'}">
    ${pictures}
    <p class="keys tip">
      <span class="focused">${text(keysHint(context))}</span>
      <span class="blurred">${text(words.word('clickHint'))}</span>
    </p>
    <p class="swipe ${controls.swipes}">${text(words.word('swipeHint'))}</p>
  </div>`;
}
