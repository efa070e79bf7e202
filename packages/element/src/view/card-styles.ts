import { css } from 'lit';

/** The ready, paused and end cards. */
export const cardStyles = css`
  .overlay,
  .cue {
    position: absolute;
    inset: 0;
    display: flex;
    padding: min(1.75em, 7cqmin);
    overflow: auto;
    background: #0003;
    text-align: center;
  }
  .panel {
    --_ink: var(--_text);
    --_ground: var(--_surface);
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: min(1.2 * var(--_space), 2.5cqh);
    margin: auto;
    padding: min(2.5 * var(--_space), 5cqh) min(4.5 * var(--_space), 8cqw);
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 4 / 3);
    background: var(--_ground);
    color: var(--_ink);
    box-shadow:
      0 0 0 1px #fff3,
      0 0.25em 1.25em #0005;
  }
  /* It stays in view while a tall slot scrolls under it. */
  .panel button {
    position: sticky;
    inset-block: 0;
    box-shadow: 0 0 0 3px var(--_ground);
  }
  p {
    margin: 0;
  }
  .swipe {
    display: none;
  }
  .title {
    font-size: clamp(1.25em, 8cqmin, 2em);
    font-weight: 800;
  }
  .score {
    font-size: 1.25em;
    font-weight: 700;
  }
  em {
    padding: 0.15em 0.6em;
    border: 2px solid;
    border-radius: 1em;
    font-size: 0.65em;
    font-style: normal;
    vertical-align: 0.2em;
    white-space: nowrap;
  }
  .keys {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em 1.25em;
    font-size: 0.875em;
  }
  .caps {
    grid: '. up .' 'left down right';
    gap: 0.2em;
  }
  .caps .swatch {
    place-self: center;
    width: 1.2em;
    margin: 0;
  }
  kbd {
    display: grid;
    place-content: center;
    min-width: 1.7em;
    height: 1.7em;
    border: 1px solid;
    border-bottom-width: 3px;
    border-radius: 0.35em;
    font: inherit;
    font-weight: 700;
    text-transform: uppercase;
  }
  kbd svg {
    width: 1.1em;
  }
  .rules {
    flex-basis: 100%;
    font-size: 0.875em;
  }
  .rules,
  .hints {
    display: grid;
    gap: 0.4em;
  }
  .ready:not(.still),
  .cue {
    background: none;
  }
  .cue {
    pointer-events: none;
  }
  /* The two tips share a cell, so that the button does not move under the click that gives focus. */
  .tip {
    display: grid;
  }
  .tip span {
    grid-area: 1 / 1;
  }
  .with-keys .blurred,
  .without-keys .focused,
  .strip .without-keys .caps,
  .swipe.none {
    visibility: hidden;
  }
  .row {
    padding: min(1.75em, 10cqmin - 0.75em);
  }
  .row .panel,
  .cue .panel {
    flex-flow: wrap;
    justify-content: center;
    column-gap: min(3 * var(--_space), 4cqw);
    padding: min(1.6 * var(--_space), 3cqh) min(2.4 * var(--_space), 4cqw);
  }
  .row .title,
  .cue .title {
    font-size: 1.25em;
  }
  .low .panel {
    margin-bottom: 0;
  }
  .high .panel {
    margin-top: 0;
  }
  .strip,
  .demo {
    padding: min(var(--_edge), 1cqh);
  }
  .strip .panel,
  .demo .panel {
    column-gap: 2cqw;
    padding: 3px;
    padding-inline-start: 2cqw;
  }
  .strip .keys:first-child {
    column-gap: 0.7em;
    font-size: clamp(0.5em, min(2.6cqw, 3.2cqh), 0.875em);
  }
  /* A strip has room for the keys of several people, or for the tip that stands in for them. */
  .strip .keys {
    grid-area: 1 / 1;
    align-self: center;
  }
  .strip .lone,
  .strip :not(.lone) + .tip .focused,
  .strip [aria-busy='false'] svg {
    display: none;
  }
  .end .title {
    overflow-wrap: anywhere;
  }
  .end {
    animation: appear 0.15s var(--_linger) backwards;
  }
  .end .panel {
    --_ink: var(--_on-banner);
    --_ground: var(--_banner);
  }
  .end button {
    background: var(--_ink);
    color: var(--_banner);
  }
  .banner {
    padding: 0;
  }
  .banner .panel {
    flex: 1;
    border-radius: 0;
  }
  .message {
    inset: var(--_edge);
    background: var(--_board);
    animation-duration: 1ms;
  }
  .message .panel {
    border: 3px solid;
    box-shadow: none;
  }
  .message button {
    display: none;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
    .swipe {
      display: block;
    }
  }
  @container (max-width: 24em) {
    .keys.lone {
      display: none;
    }
    .rules {
      gap: 0.1em;
      font-size: 0.75em;
    }
  }
  @container (max-width: 32em) {
    .paused .hints {
      display: none;
    }
  }
  @container (max-height: 15em) {
    .panel {
      font-size: 0.8em;
    }
  }
  @container (max-height: 9em) {
    .board .overlay {
      padding: 0;
    }
    .overlay .panel {
      flex-flow: wrap;
      justify-content: center;
      column-gap: 0.5em;
      margin: auto 0 auto auto;
      padding: 1px 0.25em;
    }
    .overlay .panel p {
      font-size: 1em;
    }
    .hints,
    .rules,
    .cause {
      display: none;
    }
  }
`;
