import { html, nothing, type TemplateResult } from 'lit';
import { themes } from '../../theme/themes.js';
import { pressOf, type Context } from '../../view/context.js';
import { icon } from '../../view/icons.js';
import { modeLabel, modeRule } from '../../view/mode-words.js';
import { text } from '../../view/text.js';
import { pictureOf } from '../menu/pictures.js';
import type { Layers } from './layers.js';

/** The rule of each of the game's modes, with its picture. */
export function rulesContent({ driver, words }: Context): TemplateResult {
  const rule = ({ name }: { name: string }) =>
    html`<p class="option" part="rule">
      ${pictureOf('mode', name)}
      <span class="about"
        ><strong>${text(modeLabel(words, name))}</strong> ${text(modeRule(words, name))}</span
      >
    </p>`;
  return html`<div class="group">${driver.game.options.modes?.map(rule)}</div>`;
}

export interface LayerParts {
  readonly content: unknown;
  /** One line that stays in view with the buttons. */
  readonly caption?: string;
  readonly beforePlay?: () => void;
}

/** A layer over the whole tag. What it holds scrolls, and its two buttons stay. */
export function layer(
  context: Context,
  layers: Layers,
  { content, caption, beforePlay }: LayerParts,
): TemplateResult {
  const { words, settings, intents, driver, phase } = context;
  const isMenu = layers.open === 'menu';
  const name = words.word(isMenu ? 'arcade.menu' : 'arcade.rules');
  const isBlocky = settings.theme !== 'auto' && themes[settings.theme].piece === 'block';
  const resumes = driver.kind === 'person' && phase.name === 'paused' && !beforePlay;
  const play = (event: MouseEvent) => {
    beforePlay?.();
    layers.close(false);
    intents.play(pressOf(event));
  };
  return html`<div
    class="layer ${isBlocky ? 'blocky' : ''}"
    part=${isMenu ? 'card menu' : 'card rules-card'}
    role="dialog"
    aria-label=${name}
  >
    <div class="content" role=${isMenu ? nothing : 'document'} tabindex=${isMenu ? nothing : 0}>
      ${content}
    </div>
    <div class="foot">
      ${caption ? html`<p aria-live="polite">${text(caption)}</p>` : nothing}
      <button
        class="second"
        part="button done-button"
        @click=${layers.unlessTooSoon(({ detail }) => layers.close(!detail))}
      >
        ${text(words.word('arcade.done'))}
      </button>
      <button class="primary" part="button play-button" @click=${layers.unlessTooSoon(play)}>
        ${icon('play')}${text(words.word(resumes ? 'resume' : 'play'))}
      </button>
    </div>
  </div>`;
}
