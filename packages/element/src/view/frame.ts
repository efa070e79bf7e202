import { html, nothing, type TemplateResult } from 'lit';
import { isSteering } from '../store/pausing.js';
import { themeStyles } from '../theme/theme-styles.js';
import type { Context } from './context.js';
import { controlStyles } from './control-styles.js';
import { keysHint } from './hints.js';
import { hasHud, hud } from './hud.js';
import { layoutStyles } from './layout-styles.js';
import { hasPad, pad } from './pad.js';
import { screenStyles } from './screen-styles.js';
import { cue, screen } from './screens.js';
import { seekBar } from './seek-bar.js';

export const styles = [themeStyles, layoutStyles, controlStyles, screenStyles];

/** What the layout has to make room for. */
function layoutOf(context: Context): string {
  const { state, driver } = context;
  return [
    state.settings.gridSize === 'fill' && 'fill',
    !driver.game.options.wrap && 'walled',
    !!context.extras?.menu && 'with-menu',
    hasHud(context) && 'with-hud',
    driver.ticks !== undefined && 'with-seek',
    hasPad(context) && (state.settings.pad === 'auto' ? 'with-touch-pad' : 'with-pad'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The whole shadow tree. */
export function frame(context: Context): TemplateResult {
  const { state, words, announcer, extras } = context;
  const { settings } = state;
  return html`<div class="sizer">
    <div class="box ${layoutOf(context)}">
      <div
        class="frame ${isSteering(state) ? 'steering' : ''}"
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
          <div class="canvas"><canvas></canvas></div>
          ${screen(context)}${cue(context)}
        </div>
        ${seekBar(context)}${pad(context)}${extras?.menu}
      </div>
      <div
        class="news"
        role="status"
        lang=${words.tag}
        .textContent=${announcer.text(words, state)}
      ></div>
    </div>
  </div>`;
}
