import { css } from 'lit';

/** The ready, paused and end screens. */
export const screenStyles = css`
  .overlay {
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
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: min(0.6em, 2.5cqh);
    margin: auto;
    padding: min(1.25em, 5cqh) min(2.25em, 8cqw);
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--_surface);
    color: var(--_ink);
    box-shadow:
      0 0 0 1px #fff3,
      0 0.25em 1.25em #0005;
  }
  p {
    margin: 0;
  }
  p:empty,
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
  .caps::before {
    place-self: center;
    width: 1.2em;
    height: 1.2em;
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
  .hints {
    display: grid;
    gap: 0.4em;
  }
  .ready {
    background: none;
  }
  /* The two tips share a cell, so that the button does not move under the click that gives focus. */
  .tip {
    display: grid;
  }
  .tip span {
    grid-area: 1 / 1;
  }
  .frame:focus-within .blurred,
  .frame:not(:focus-within) .focused {
    visibility: hidden;
  }
  .row {
    padding: min(1.75em, 10cqmin - 0.75em);
  }
  .row .panel {
    flex-flow: wrap;
    justify-content: center;
    column-gap: min(1.5em, 4cqw);
    padding: min(0.8em, 3cqh) min(1.2em, 4cqw);
  }
  .row .title {
    font-size: 1.25em;
  }
  .low .panel {
    margin-bottom: 0;
  }
  .high .panel {
    margin-top: 0;
  }
  .demo .panel {
    padding: 0.3em;
    border-radius: 1.6em;
  }
  .end {
    animation: appear 0.15s var(--_linger) backwards;
  }
  .end .panel {
    --_ink: var(--_on-banner);
    background: var(--_banner);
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
  @container (width < 24em) {
    div.keys:not(:has(.player)) {
      display: none;
    }
  }
  @container (width < 32em) {
    .paused .hints {
      display: none;
    }
  }
  @container (height < 15em) {
    .panel {
      font-size: 0.8em;
    }
  }
`;
