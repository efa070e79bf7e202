import { html, svg, type TemplateResult } from 'lit';

const PIECES = 60;
/** Turning by this much from one piece to the next spreads them evenly, with no pattern. */
const GOLDEN_ANGLE = 137.5;

/** Each piece is turned and scaled to its own place, so that all can share one animation. */
const pieces = Array.from({ length: PIECES }, (_, index) => {
  const place = `rotate(${index * GOLDEN_ANGLE}) scale(${0.55 + (0.75 * index) / PIECES})`;
  return svg`<g transform=${place}><rect x="-1.6" y="-0.9" width="3.2" height="1.8" rx="0.4" /></g>`;
});

/** Confetti that bursts from behind the end card. Under reduced motion it lies where it would land. */
export const celebration = (): TemplateResult =>
  html`<svg class="confetti" part="celebration" viewBox="-50 -50 100 100" aria-hidden="true">
    ${pieces}
  </svg>`;
