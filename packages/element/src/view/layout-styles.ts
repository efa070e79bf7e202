import { css } from 'lit';

/**
 * `.sizer` has the host's size. `.box` is as tall as its width asks, up to most of the screen, unless the host has a height.
 * `.frame` is the largest game that fits in it. `--_chrome` is the height of all but the cells,
 * and `--_margin` the width. `--_give` is the height that the pad gives up to a squeezed board.
 */
export const layoutStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    max-width: 100%;
    max-height: 100%;
    font-size: max(1rem, 16px);
    outline: 0;
  }
  /* The width to ask of a container that shrinks to fit. Unlike a length, it can give way to 0. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, min(30em, 90vw));
  }
  :host([data-fill]) {
    height: 100%;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  .sizer {
    display: flex;
    flex: auto;
    flex-direction: column;
    height: 100%;
    min-height: 0;
    container-type: inline-size;
  }
  .box {
    --_edge: min(0.75em, 2cqw);
    --_hud: 0em;
    --_foot: 0em;
    --_side: 0em;
    --_pad: 7.5em;
    --_pad-side: 0em;
    --_margin: calc(var(--_side) + 2 * var(--_edge));
    --_cells: max(8em, (100cqw - var(--_margin)) / var(--_ratio, 1));
    --_chrome: calc(var(--_hud) + var(--_foot) + 2 * var(--_edge));
    position: relative;
    display: flex;
    flex: auto;
    --_wanted: var(--_cells) + var(--_chrome);
    --_height: min(var(--_wanted), max(88svh, 17em));
    height: var(--_height);
    min-height: 100%;
    max-height: 100%;
    container-type: size;
  }
  /*
   * An iframe may take its content's height, and then the game and the viewport would hold each other
   * down. So the game asks for its height with a margin, and takes that height if the frame has it.
   */
  .asks-height .box {
    --_asked: min(var(--_wanted), 0.88 * var(--_screen));
    --_granted: (100svh + 2px - var(--_asked)) * 9999;
    --_height: min(var(--_asked), max(88svh, 17em, var(--_granted)));
    margin-bottom: calc(var(--_asked) - var(--_height));
  }
  .with-hud {
    --_hud: 3.5em;
  }
  .with-seek {
    --_foot: 3.5em;
  }
  .with-pad {
    --_foot: var(--_pad);
    --_side: var(--_pad-side);
  }
  .frame {
    --_space: var(--snake-spacing, 0.5em);
    --_radius: var(--snake-radius, 0.75em);
    --_give: clamp(0em, var(--_chrome) + min(var(--_cells), 14em) - 100cqh, var(--_foot) - 3.5em);
    --_room: calc(100cqh - var(--_chrome) + var(--_give));
    position: relative;
    display: flex;
    flex-direction: column;
    width: min(100%, max(13.5em, var(--_room) * var(--_ratio, 1)) + var(--_margin));
    max-height: 100cqh;
    margin: auto;
    overflow: hidden;
    border-radius: var(--_radius);
    outline: 0;
    color: var(--_text);
    font-family: var(--snake-font);
    line-height: 1.2;
    text-align: start;
    -webkit-tap-highlight-color: transparent;
    -webkit-user-select: none;
    user-select: none;
  }
  slot::slotted(*) {
    -webkit-user-select: text;
    user-select: text;
  }
  .board {
    position: relative;
    display: flex;
    flex: auto;
    height: calc(var(--_cells) + 2 * var(--_edge));
    min-height: 0;
    margin-right: var(--_side);
    padding: var(--_edge);
    background: var(--_frame);
    container-type: size;
  }
  /* The overlay scrolls, and what scrolls does not take this from its parent. */
  .board,
  .overlay {
    touch-action: pan-y pinch-zoom;
  }
  .steering .board,
  .steering .overlay,
  .steering .pad {
    touch-action: none;
  }
  .canvas {
    position: relative;
    flex: 1;
  }
  /*
   * No transition tells of a new image. But any image is no use as a flex, which then shrinks: that
   * moves nothing here, and its transition tells the palette.
   */
  @media not all and (forced-colors: active) {
    .canvas > :first-child {
      background: var(--snake-board-image) center / cover var(--_board);
      flex: var(--snake-board-image, none);
      transition: flex-shrink 1ms;
    }
  }
  .fill {
    --_edge: 0em;
    --_cells: calc(100cqw - var(--_side));
  }
  .fill .frame {
    width: 100%;
    height: 100cqh;
    border-radius: 0;
  }
  /* There is no margin to be the border, so the border lies over the outer cells. */
  .fill.walled canvas {
    outline: 3px solid var(--_frame);
    outline-offset: -3px;
  }
  .frame:focus-visible .board::after {
    content: '';
    position: absolute;
    inset: max(0px, var(--_edge) - 5px);
    border: 3px solid var(--_focus);
    border-radius: 0.25em;
    box-shadow:
      0 0 0 1px var(--_board),
      inset 0 0 0 1px var(--_board);
    pointer-events: none;
  }
  .news {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .pad.auto {
    display: none;
  }
  @media (pointer: coarse) {
    .with-touch-pad {
      --_foot: var(--_pad);
      --_side: var(--_pad-side);
    }
    .pad.auto {
      display: grid;
    }
  }
  /* A phone on its side has no height to spare, so the pad goes beside the board. */
  @media (max-height: 30em) {
    @container (min-width: 26em) {
      .box {
        --_pad: 0em;
        --_pad-side: 11em;
      }
      .frame .pad {
        position: absolute;
        inset: var(--_hud) 0 0 auto;
        width: 11em;
        height: auto;
        grid-template-rows: 3.5em 3.5em;
        align-content: center;
      }
    }
  }
  /* A strip has height for the board alone. The readings and the pad go, and buttons stand beside it. */
  @container (max-height: 11em) {
    .box .frame {
      flex-direction: row;
      width: 100%;
      height: 100cqh;
      min-height: 44px;
    }
    .box .board {
      flex: 3;
      height: auto;
      margin: 0;
      padding: min(var(--_edge), 4cqh);
    }
    .frame .bar {
      order: 1;
      min-height: 0;
    }
    .frame .seek {
      flex: 4;
    }
    .frame .stats,
    .box .frame .pad {
      display: none;
    }
  }
`;
