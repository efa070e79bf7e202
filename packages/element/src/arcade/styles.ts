import { css } from 'lit';
import { celebrationStyles } from './cards/celebration-styles.js';
import { cardStyles } from './cards/styles.js';
import { layerStyles } from './layers/styles.js';
import { menuStyles } from './menu/styles.js';
import { shareStyles } from './share/styles.js';
import { stageStyles } from './stages/styles.js';

/** The tag keeps the shape of the page's own board, whichever the player picks. */
const shapeStyles = css`
  .sizer .box:not(.fill) {
    --_wanted: max(8em, (100cqw - var(--_margin)) / var(--_held-ratio, var(--_ratio, 1))) +
      var(--_chrome);
  }
`;

export const styles = css`
  ${shapeStyles}${cardStyles}${layerStyles}${menuStyles}${shareStyles}${stageStyles}${celebrationStyles}
`;
