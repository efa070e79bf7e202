import { css } from 'lit';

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
