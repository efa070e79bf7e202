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
    gap: 0.25em;
    /* A wide font or long labels may need more lines. */
    min-height: 3.5em;
    padding: 0 0.5em;
  }
  .stats {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.4em;
    min-width: 0;
    padding: 0 0.4em;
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
  /* Too many readings for a row of columns run on in lines, each label beside its value. */
  @container (width < 28em) {
    .stats:has(:nth-child(5)) .stat {
      display: block;
      flex: auto;
      max-width: none;
      line-height: 1;
    }
  }
  @container (width < 14em) {
    .stats:has(:nth-child(3)) .stat {
      display: block;
      flex: auto;
      max-width: none;
      line-height: 1;
    }
  }
  .player::before {
    content: '';
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-inline-end: 0.3em;
    border: 2px solid var(--_board);
    border-radius: 50%;
    box-sizing: border-box;
    background: var(--_player, var(--_body));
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
  button {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    min-width: 2.5em;
    min-height: 2.5em;
    padding: 0;
    border: 1px solid transparent;
    border-radius: 0.75em;
    background: color-mix(in srgb, currentColor 12%, transparent);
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
    border-radius: 2em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }
  .primary svg {
    margin-left: -0.4em;
    fill: currentColor;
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
    gap: 0.4em;
    height: calc(var(--_pad) - var(--_give));
    padding: 0.5em;
    container-type: size;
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
  @container (height < 5.4em) {
    .pad button {
      grid-area: 1 / auto / 3;
    }
  }
`;
