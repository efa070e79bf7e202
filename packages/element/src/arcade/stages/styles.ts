import { css } from 'lit';

export const stageStyles = css`
  .summary.aim {
    font-size: 0.875em;
    font-weight: 400;
  }
  .stars {
    display: flex;
    gap: 0.1em;
  }
  .stars svg {
    display: block;
    width: 1.1em;
    stroke-width: 1.5;
  }
  .earned svg {
    fill: currentColor;
  }
  .end .stars {
    justify-content: center;
    font-size: clamp(1em, 8cqmin, 2em);
  }
`;
