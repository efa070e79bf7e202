import { html, type TemplateResult } from 'lit';
import { markings } from '../paint/pictures.js';

const speaker = 'M4 10v4h3l5 4V6l-5 4z';

/** Outlines on a 24 by 24 grid. */
const paths = {
  play: 'M8 6v12l10-6z',
  wait: 'M12 5a7 7 0 1 1-7 7',
  pause: 'M8 6v12M16 6v12',
  sound: `${speaker}M17 8q3 4 0 8`,
  muted: `${speaker}M16 10l5 5m0-5l-5 5`,
  heart: 'M12 20l-7-7a4 4 0 0 1 7-5 4 4 0 0 1 7 5z',
  up: 'M6 15l6-6 6 6',
  right: 'M9 6l6 6-6 6',
  down: 'M6 9l6 6 6-6',
  left: 'M15 6l-6 6 6 6',
};

export type IconName = keyof typeof paths;

export const icon = (name: IconName): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${paths[name]} /></svg>`;

/** A piece of a player's snake. Its pattern tells whose it is where colours cannot. */
export const swatch = (player: number): TemplateResult =>
  html`<svg class="swatch p${player}" viewBox="-32 -32 64 64" aria-hidden="true">
    <path d=${markings[player] ?? ''} />
  </svg>`;
