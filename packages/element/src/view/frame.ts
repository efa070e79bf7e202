import { html, nothing, type TemplateResult } from 'lit';
import { themeStyles } from '../theme/theme-styles.js';
import type { Context } from './context.js';
import { controlStyles } from './control-styles.js';
import { keysHint } from './hints.js';
import { countdown, hasHud, hud } from './hud.js';
import { layoutStyles } from './layout-styles.js';
import { hasPad, pad } from './pad.js';
import { cardStyles } from './card-styles.js';
import { card } from './cards.js';
import { seekBar } from './seek-bar.js';

export const styles = [themeStyles, layoutStyles, controlStyles, cardStyles];

/** What the layout has to make room for. */
function layoutOf(context: Context): string {
  const { settings, driver } = context;
  return [
    settings.gridSize === 'fill' && 'fill',
    !driver.game.options.wrap && 'walled',
    !!context.extras?.layer && 'with-layer',
    hasHud(context) && 'with-hud',
    driver.kind === 'replay' && 'with-seek',
    hasPad(context) && (settings.pad === 'auto' ? 'with-touch-pad' : 'with-pad'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The whole shadow tree. The canvas has no width until the painter has placed it, so that it does not shift. */
export function frame(context: Context): TemplateResult {
  const { settings, controls, words, news, extras } = context;
  return html`<div class="sizer">
    <div class="box ${layoutOf(context)}">
      <div
        class="frame ${controls.swipes === 'all' ? 'steering' : ''}"
        part="frame"
        data-theme=${settings.theme}
        lang=${words.tag}
        dir=${words.direction ?? nothing}
        tabindex="0"
        role="application"
        aria-label=${words.word('game')}
        aria-description=${keysHint(context)}
      >
        ${hud(context)}
        <div class="board" part="board">
          <div class="canvas"><canvas width="0"></canvas></div>
          ${countdown(context)}${extras?.card ?? card(context)}
        </div>
        ${seekBar(context)}${pad(context)}${extras?.layer}
      </div>
      <div class="news" role="status" lang=${words.tag} .textContent=${news}></div>
    </div>
  </div>`;
}
