import { css } from 'lit';

export const menuStyles = css`
  .tabs {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
  }
  .tabs button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0;
    min-width: 3.6em;
    padding: 0.2em 0.45em;
    border-radius: calc(0.7 * var(--_radius));
  }
  .tabs strong {
    font-size: 0.75em;
  }
  /* A tab is as wide as its name, whatever is picked in it. */
  .tabs small {
    width: 0;
    min-width: 100%;
    overflow: hidden;
    font-size: 0.7em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tabs [aria-selected='true'] {
    background: var(--_text);
    color: var(--_surface);
    forced-color-adjust: none;
  }
  @container (max-height: 21em) {
    /* A short section leaves the tabs where they were scrolled to. */
    .options {
      min-height: 100%;
    }
    /* Rows of tabs would leave no choice in view, so they scroll sideways. */
    .tabs {
      flex-wrap: nowrap;
      overflow-x: auto;
    }
    .tabs button {
      flex: 1 0 auto;
      outline-offset: -3px;
    }
  }
  .group {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr));
    gap: 0.3em;
    padding-top: 0.5em;
  }
  .heading {
    grid-column: 1 / -1;
    padding: 0.3em 0.2em 0;
    font-weight: 800;
  }
  .option {
    gap: 0.6em;
    padding: 0.3em;
    border: 2px solid transparent;
    border-radius: var(--_radius);
    text-align: start;
  }
  .option:active {
    scale: none;
  }
  .option[aria-pressed='true'] {
    border-color: var(--_text);
  }
  .option:not([aria-pressed='true']) > svg:last-child {
    visibility: hidden;
  }
  .option[aria-disabled='true'] {
    background: none;
    cursor: not-allowed;
  }
  .option[aria-disabled='true']:not([aria-pressed='true']) .scene {
    opacity: 0.35;
  }
  .about {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  .detail {
    position: relative;
    font-size: 0.8em;
  }
  .refused > :first-child {
    visibility: hidden;
  }
  /* It takes no room of its own, so that no pick moves the choices after it. */
  .why {
    position: absolute;
    top: 0;
    inset-inline: 0 -2em;
    font-style: italic;
  }
  .refused.bare .why {
    position: static;
  }
  .scene {
    width: 3.2em;
    border-radius: calc(0.6 * var(--_radius));
    box-shadow: 0 0 0 1px var(--_frame);
    fill-rule: evenodd;
    forced-color-adjust: none;
  }
  .blocky .scene {
    stroke-linecap: square;
    stroke-linejoin: miter;
  }
`;
