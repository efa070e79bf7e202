import { css } from 'lit';

export const menuStyles = css`
  .menu {
    --_ink: var(--_text);
    --_gap: min(0.6 * var(--_space), 0.6cqw);
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column-reverse;
    gap: calc(0.8 * var(--_space));
    max-height: 100cqh;
    /* The caption lies in this padding. A long one grows over the board, and moves nothing. */
    padding: 2.75em min(var(--_space), 1.2cqw) var(--_space);
    background: var(--_surface);
  }
  /* The board shrinks to make room, and takes that of the readings and the pad. */
  .with-menu:not(.fill) .stats,
  .box.with-menu:not(.fill) .pad {
    display: none;
  }
  .with-menu:not(.fill) .hud {
    position: absolute;
    z-index: 1;
    background: none;
  }
  .with-menu .frame {
    /* A short box would leave the frame too narrow for the menu's rows to fit. */
    min-width: min(100%, 24em);
    height: 100cqh;
  }
  .with-menu:not(.fill) .board {
    margin: 0;
  }
  .with-menu:not(.fill) .board,
  .with-menu:not(.fill) .hud button {
    background: var(--_surface);
  }
  .with-menu:not(.fill) canvas {
    outline: 3px solid var(--_frame);
  }
  /* A board that fills its box would change its cells, so the menu lies over that one. */
  .fill .menu {
    position: absolute;
    inset: auto 0 0;
  }
  .launch {
    display: flex;
    align-items: center;
    gap: var(--_space);
    padding-inline: var(--_gap);
  }
  .launch .hints,
  .launch .keys {
    justify-content: start;
    font-size: 0.875em;
  }
  .launch > div {
    flex: 1;
  }
  .launch .primary {
    min-width: 40%;
  }
  .tabs,
  .options {
    display: flex;
    flex: none;
    justify-content: center;
    gap: var(--_gap);
  }
  .tabs button {
    flex: 1;
    min-width: 0;
    max-width: 6em;
  }
  .options {
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: repeat(auto-fit, minmax(2.4em, 1fr));
    /* Room for the focus ring, which scrolling would cut off. */
    margin: -3px -3px 0;
    padding: 3px;
    overflow: auto;
    padding-bottom: calc(0.8 * var(--_space));
    border-bottom: 1px solid #8886;
  }
  .options button {
    flex-direction: column;
    gap: 0.1em;
    min-width: 0;
    min-height: 2.5em;
    border-radius: calc(0.7 * var(--_radius));
  }
  .options .labelled {
    padding: 0.4em 0;
  }
  .labelled small {
    max-width: 100%;
    font-size: 0.7em;
    overflow-wrap: anywhere;
  }
  .menu [role] svg {
    stroke-width: 2;
  }
  .menu .sample {
    border-radius: 22%;
    box-shadow: 0 0 0 1px;
    forced-color-adjust: none;
  }
  .menu [aria-pressed='true'],
  .menu [aria-expanded='true'] {
    background: var(--_text);
    color: var(--_surface);
    forced-color-adjust: none;
  }
  .menu [aria-disabled='true'] {
    background: none;
    opacity: 0.4;
    cursor: not-allowed;
  }
  /* A gamepad moves the focus too, which browsers do not count as a reason to show it. */
  .menu button:focus,
  .panel button:focus {
    outline: 2px solid var(--_ink);
    outline-offset: 1px;
  }
  .about {
    position: absolute;
    inset: auto 0 calc(100% - 2.9em);
    display: grid;
    align-items: center;
    min-height: 2.9em;
    max-height: 35cqh;
    padding: 0.2em var(--_space);
    overflow: auto;
    background: inherit;
    font-size: 0.875em;
    text-align: center;
  }
  .about .rules,
  .about .note {
    gap: 0.1em;
    font-size: 1em;
  }
  /* A phone on its side has width to spare, so the menu stands beside the board. */
  @container (max-height: 25em) and (min-width: 30em) {
    .box .menu {
      position: absolute;
      inset: 0 0 0 auto;
      width: 19.5em;
      padding-top: 0;
    }
    .with-menu:not(.fill) .frame {
      width: min(100%, 100cqh * var(--_ratio, 1) + 19.5em);
    }
    .with-menu:not(.fill) .board {
      margin-right: 19.5em;
    }
    .about {
      position: static;
      flex: 1;
      max-height: none;
    }
  }
`;
