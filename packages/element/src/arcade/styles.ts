import { css } from 'lit';
import { celebrationStyles } from './celebration.js';
import { menuStyles } from './menu/styles.js';
import { shareStyles } from './share/styles.js';

/** What the arcade adds to the cards. */
const cardStyles = css`
  .note {
    font-size: 0.875em;
    font-weight: 700;
  }
  .panel .note {
    flex-basis: auto;
    max-width: 100%;
  }
  .row .note {
    flex-basis: 100%;
  }
  .seconds {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--_space);
  }
  .panel .seconds .second {
    position: static;
    display: flex;
    padding: 0 0.8em;
    border-color: currentColor;
    border-radius: calc(var(--_radius) * 3);
    background: none;
    color: inherit;
    box-shadow: none;
    font-size: 0.875em;
  }
  .second svg {
    width: 1.25em;
  }
`;

export const styles = css`
  ${menuStyles}${cardStyles}${celebrationStyles}${shareStyles}
`;
