import { css, html, svg, type TemplateResult } from 'lit';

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

export const celebrationStyles = css`
  .end {
    isolation: isolate;
  }
  .confetti {
    position: absolute;
    z-index: -1;
    inset: 0;
    width: 100%;
    height: 100%;
    stroke: none;
    fill: var(--_food);
    pointer-events: none;
  }
  .confetti g:nth-child(4n) {
    fill: var(--_shine);
  }
  .confetti g:nth-child(4n + 1) {
    fill: var(--_body);
  }
  .confetti g:nth-child(4n + 2) {
    fill: var(--_berry);
  }
  .confetti rect {
    translate: 44px;
    rotate: 50deg;
  }
  @media (prefers-reduced-motion: no-preference) {
    .confetti rect {
      animation: burst 1.6s cubic-bezier(0.1, 0.8, 0.3, 1) var(--_linger) backwards;
    }
    .end em {
      display: inline-block;
      animation: pop 0.6s ease-out var(--_linger) 2;
    }
  }
  @keyframes burst {
    from {
      translate: 0;
      rotate: -2turn;
    }
  }
  @keyframes pop {
    40% {
      scale: 1.25;
    }
  }
`;
