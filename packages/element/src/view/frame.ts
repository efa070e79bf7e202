import { html, type TemplateResult } from 'lit';
import { isSteering } from '../store/pausing.js';
import { themeStyles } from '../theme/theme-styles.js';
import type { Context } from './context.js';
import { controlStyles } from './control-styles.js';
import { hud } from './hud.js';
import { layoutStyles } from './layout-styles.js';
import { pad } from './pad.js';
import { screenStyles } from './screen-styles.js';
import { keysHint, screen } from './screens.js';
import { seekBar } from './seek-bar.js';

export const styles = [themeStyles, layoutStyles, controlStyles, screenStyles];

/** The whole shadow tree. */
export function frame(context: Context): TemplateResult {
  const { state, words, announcer } = context;
  const { settings } = state;
  return html`<div class="box ${settings.gridSize === 'fill' ? 'fill' : ''}">
    <div
      class="frame ${isSteering(state) ? 'steering' : ''}"
      part="frame"
      data-theme=${settings.theme}
      lang=${words.tag}
      tabindex="0"
      role="application"
      aria-label=${words.word('game')}
      aria-description=${keysHint(context)}
    >
      ${hud(context)}
      <div class="board" part="board">
        <div class="canvas"><canvas></canvas></div>
        ${screen(context)}
      </div>
      ${seekBar(context)}${pad(context)}
    </div>
    <div class="news" role="status" lang=${words.tag}>${announcer.text(words, state)}</div>
  </div>`;
}
