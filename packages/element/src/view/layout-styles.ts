import { css } from 'lit';

/**
 * `.box` is as tall as its width asks, up to most of the screen, unless the host has a height.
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
    container-type: inline-size;
    contain-intrinsic-inline-size: min(30em, 90vw);
    font-size: max(1rem, 16px);
    outline: 0;
  }
  :host(:state(fill)) {
    height: 100%;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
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
    height: min(var(--_cells) + var(--_chrome), max(88svh, 17em));
    min-height: 100%;
    max-height: 100%;
    container-type: size;
  }
  .box:has(.hud) {
    --_hud: 3.5em;
  }
  .box:has(.seek) {
    --_foot: 3.5em;
  }
  .box:has(.pad.on) {
    --_foot: var(--_pad);
    --_side: var(--_pad-side);
  }
  .frame {
    --_give: clamp(0em, var(--_chrome) + min(var(--_cells), 14em) - 100cqh, var(--_foot) - 3.5em);
    --_room: calc(100cqh - var(--_chrome) + var(--_give));
    position: relative;
    display: flex;
    flex-direction: column;
    width: min(100%, max(13.5em, var(--_room) * var(--_ratio, 1)) + var(--_margin));
    max-height: 100cqh;
    margin: auto;
    overflow: hidden;
    border-radius: 0.75em;
    outline: 0;
    color: var(--_text);
    line-height: 1.2;
    text-align: start;
    -webkit-tap-highlight-color: transparent;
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
    touch-action: pan-y pinch-zoom;
  }
  .steering .board,
  .steering .pad {
    touch-action: none;
  }
  .canvas {
    position: relative;
    flex: 1;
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
    .box:has(.pad) {
      --_foot: var(--_pad);
      --_side: var(--_pad-side);
    }
    .pad.auto {
      display: grid;
    }
  }
  /* A phone on its side has no height to spare, so the pad goes beside the board. */
  @media (max-height: 30em) {
    @container (width > 26em) {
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
`;
