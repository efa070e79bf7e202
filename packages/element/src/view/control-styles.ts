import { css } from 'lit';

/** The HUD, the buttons, the pad and the seek bar. */
export const controlStyles = css`
  .bar,
  .pad {
    flex: none;
    background: var(--_surface);
  }
  .bar {
    display: flex;
    align-items: center;
    gap: calc(var(--_space) / 2);
    /* A wide font or long labels may need more lines. */
    min-height: 3.5em;
    padding: 0 var(--_space);
  }
  .stats {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 calc(var(--_space) * 0.4 + 1.5cqw);
    min-width: 0;
    padding: 0 calc(0.8 * var(--_space));
    overflow: hidden;
    white-space: nowrap;
    container-type: inline-size;
  }
  .stat {
    flex: 1;
    max-width: 5em;
    min-width: min-content;
    display: grid;
  }
  small {
    font-size: clamp(0.625em, 5cqw, 0.75em);
  }
  b {
    font-size: clamp(0.875em, 7cqw, 1.35em);
    font-variant-numeric: tabular-nums;
  }
  b svg:not(.swatch) {
    width: 0.9em;
    margin-inline-end: 0.15em;
    fill: currentColor;
    vertical-align: -0.1em;
  }
  [part~='urgent'] b {
    justify-self: start;
    border-radius: 0.1em;
    outline: 0.1em solid var(--_text);
    background: var(--_text);
    color: var(--_surface);
    forced-color-adjust: none;
  }
  .countdown {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    color: var(--_body);
    font-size: 55cqmin;
    font-weight: 800;
    opacity: 0.3;
    text-shadow:
      0 0 0.04em var(--_board),
      0 0 0.04em var(--_board);
    pointer-events: none;
  }
  /* Too many readings for a row of columns run on in lines, each label beside its value. */
  @container (max-width: 28em) {
    .crowded .stat {
      display: block;
      flex: auto;
      max-width: none;
      line-height: 1;
    }
    .crowded b {
      font-size: min(4.5cqw + 0.25em, 1.1em);
    }
  }
  @container (max-width: 14em) {
    .busy .stat {
      display: block;
      flex: auto;
      max-width: none;
      line-height: 1;
    }
  }
  .p1 {
    --_player: var(--_body-2);
  }
  .p2 {
    --_player: var(--_body-3);
  }
  .p3 {
    --_player: var(--_body-4);
  }
  svg {
    flex: none;
    width: 1.5em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .swatch {
    width: 0.85em;
    margin-inline-end: 0.25em;
    border-radius: 25%;
    background: var(--_player, var(--_body));
    box-shadow: 0 0 0 1.5px var(--_board);
    color: var(--_board);
    stroke-width: 14;
    vertical-align: -0.05em;
    forced-color-adjust: none;
  }
  button {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    min-width: max(2.75em, 44px);
    min-height: max(2.75em, 44px);
    padding: 0;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: #8883;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:active {
    scale: 0.96;
  }
  button:focus-visible,
  input:focus-visible {
    outline: 2px solid var(--_ink, var(--_text));
    outline-offset: 2px;
  }
  .primary {
    padding: 0 1.1em;
    border-radius: calc(var(--_radius) * 3);
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }
  .primary svg {
    margin-inline-start: -0.4em;
    fill: currentColor;
  }
  .primary[aria-busy='true'] {
    opacity: 0.8;
    cursor: progress;
  }
  [aria-busy='true'] svg {
    fill: none;
  }
  @media (prefers-reduced-motion: no-preference) {
    [aria-busy='true'] svg {
      animation: spin 1s linear infinite;
    }
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  .caption {
    margin-inline-start: var(--_space);
    font-weight: 700;
  }
  input {
    flex: 1;
    min-width: 0;
    height: 2em;
    margin: 0 0.5em;
    font: inherit;
    accent-color: var(--_accent);
  }
  .pad,
  .caps {
    display: grid;
    direction: ltr;
  }
  .pad {
    grid: 'left up right' 1fr 'left down right' 1fr;
    grid-auto-columns: minmax(0, 6em);
    justify-content: center;
    gap: calc(0.8 * var(--_space));
    height: calc(var(--_pad) - var(--_give));
    padding: min(var(--_space), 0.5em);
    container-type: size;
  }
  .pad button {
    min-height: 0;
  }
  .up {
    grid-area: up;
  }
  .right {
    grid-area: right;
    order: 1;
  }
  .down {
    grid-area: down;
  }
  .left {
    grid-area: left;
    order: -1;
  }
  @container (max-height: 5.4em) {
    .pad button {
      grid-area: 1 / auto / 3;
    }
  }
`;
