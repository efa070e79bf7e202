import { css } from 'lit';

/** What shows under Share once it has been pressed. */
export const shareStyles = css`
  .shared {
    display: grid;
    flex: 1 0 100%;
    justify-items: center;
    gap: 0.3em;
    /* A long sentence wraps, and does not widen the card. */
    min-width: min(11em, 60cqw);
    contain: inline-size;
    scroll-margin: 0.5em;
  }
  .shared label,
  .shared p {
    width: 100%;
    font-size: 0.875em;
    font-weight: 700;
  }
  /* Above a button that sticks to the edge of a card that scrolls. */
  .shared label {
    position: relative;
    background: var(--_ground);
  }
  .shared input {
    box-sizing: border-box;
    width: 100%;
    margin: 0;
    font-weight: 400;
  }
`;
