import { html, type TemplateResult } from 'lit';
import { themeStyles } from '../theme/theme-styles.js';
import type { Context } from './context.js';
import { controlStyles } from './control-styles.js';
import { hud } from './hud.js';
import { layoutStyles } from './layout-styles.js';
import { pad } from './pad.js';
import { screenStyles } from './screen-styles.js';
import { screen } from './screens.js';
import { seekBar } from './seek-bar.js';

export const styles = [themeStyles, layoutStyles, controlStyles, screenStyles];

/** The whole shadow tree. */
export function frame(context: Context): TemplateResult {
  const { host, session, gestures, language, announcer, keyboard, pointer } = context;
  const { settings } = session;
  return html`<div class="box ${settings.gridSize === 'fill' ? 'fill' : ''}">
    <div
      class="frame ${gestures.isSteering ? 'steering' : ''}"
      part="frame"
      data-theme=${settings.theme}
      lang=${language.tag}
      tabindex="0"
      role="application"
      aria-label=${language.word('game')}
      aria-description=${language.keysHint}
      @keydown=${keyboard}
      @focusin=${() => host.requestUpdate()}
    >
      ${hud(context)}
      <div
        class="board"
        part="board"
        @pointerdown=${pointer}
        @pointermove=${pointer}
        @click=${pointer}
      >
        <div class="canvas"><canvas></canvas></div>
        ${screen(context)}
      </div>
      ${seekBar(context)}${pad(context)}
    </div>
    <div class="news" role="status" lang=${language.tag}>${announcer.text(language, session)}</div>
  </div>`;
}
