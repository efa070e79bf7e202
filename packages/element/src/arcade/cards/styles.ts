import { css } from 'lit';

/** What the arcade adds to the cards. Its queries are of the board. */
export const cardStyles = css`
  .note {
    max-width: 100%;
    font-size: 0.875em;
    font-weight: 700;
  }
  .row .note {
    flex-basis: 100%;
  }
  .seconds {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: min(var(--_space), 2cqmin);
  }
  .frame .panel .seconds button {
    position: static;
    box-shadow: none;
  }
  .frame .panel .second,
  .foot .second {
    display: flex;
    padding: 0 0.8em;
    border-color: currentColor;
    border-radius: calc(var(--_radius) * 3);
    background: none;
    color: inherit;
  }
  .frame .panel .second {
    font-size: 0.875em;
  }
  .second svg {
    width: 1.25em;
  }
  /* A gamepad moves the focus too, which browsers do not count as a reason to show it. */
  .by-gamepad button:focus {
    outline: 2px solid var(--_ink);
    outline-offset: 1px;
  }

  /* The card lies in the part of the board that is clear of the snake, and over the HUD if it must. */
  .board .overlay.waiting {
    overflow: visible;
  }
  .clear {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    height: max(3.5em, var(--_edge) + var(--_below) * 100cqh);
    padding: 2px;
  }
  .high .clear {
    inset: calc(-1 * var(--_hud)) 0 auto;
    flex-direction: column;
    height: max(3.5em, var(--_hud) + var(--_edge) + var(--_above) * 100cqh);
  }
  .clear::before {
    content: '';
    flex: 0 9999 calc(var(--_edge) + 3cqh);
  }
  .high .clear::before {
    flex-basis: calc(var(--_hud) + var(--_edge) + 3cqh);
  }
  .overlay.waiting .panel {
    flex-flow: column;
    justify-content: start;
    gap: min(var(--_space), 1.5cqh);
    max-width: min(100%, 30em);
    min-height: 0;
    margin: 0;
    padding: min(1.4 * var(--_space), 2cqh) min(2.4 * var(--_space), 3cqw);
    overflow: auto;
    font-size: 1em;
  }
  .words {
    display: grid;
    gap: min(0.4em, 1cqh);
    min-height: 1.2em;
    overflow: auto;
    font-size: clamp(0.8em, 4.2cqmin, 1em);
  }
  .words .title {
    font-size: 1.25em;
  }
  .words .rules {
    gap: 0.15em;
    font-size: 0.95em;
  }
  .summary {
    font-weight: 700;
  }
  .summary bdi {
    display: inline-block;
  }
  .summary bdi:not(:last-child)::after {
    content: '\\a0\\b7\\a0';
  }
  /* Rules show on the card where they fit, and else behind its button. */
  .board .waiting .rules {
    display: var(--_rules, none);
  }
  .frame .panel [part~='rules-button'] {
    display: var(--_rules-button, flex);
  }
  /* Each rule begins with its mode's name, so the summary has the names only in place of the rules. */
  .modes-first bdi:first-child,
  .modes-last bdi:last-child,
  .modes-last bdi::after {
    display: var(--_rules-button, inline-block);
  }
  @container (min-height: 17em) and (min-width: 17em) {
    .ready.rules-1 {
      --_rules: grid;
      --_rules-button: none;
    }
  }
  @container (min-height: 22em) and (min-width: 22em) {
    .ready.rules-2 {
      --_rules: grid;
      --_rules-button: none;
    }
  }
  @container (min-height: 29em) and (min-width: 29em) {
    .ready.rules-3 {
      --_rules: grid;
      --_rules-button: none;
    }
  }
  @container (min-height: 36em) and (min-width: 36em) {
    .ready.rules-4 {
      --_rules: grid;
      --_rules-button: none;
    }
  }
  @container (max-height: 20em) {
    .either .clear {
      inset: calc(-1 * var(--_hud)) 0 auto;
      flex-direction: column;
      height: max(3.5em, var(--_hud) + var(--_edge) + var(--_above) * 100cqh);
    }
    .either .clear::before {
      flex-basis: calc(var(--_hud) + var(--_edge) + 3cqh);
    }
    .board .end {
      inset: calc(-1 * var(--_hud)) 0 0;
      padding: 2px;
    }
    .board .end .cause {
      display: block;
    }
    .board .end .panel {
      flex-flow: column;
      gap: 0.25em;
      margin: auto;
      padding: 0.4em;
    }
  }
  @container (max-width: 22em) {
    .second svg {
      display: none;
    }
    .frame .panel .second {
      padding: 0 0.55em;
      font-size: 0.8em;
    }
    .waiting .primary {
      padding: 0 0.7em;
      font-size: 0.9em;
    }
  }
`;
