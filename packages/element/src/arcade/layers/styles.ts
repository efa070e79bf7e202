import { css } from 'lit';

/** A layer is placed in the tag's box and not in the frame, whose shape follows the board that is picked. */
export const layerStyles = css`
  .with-layer .frame {
    position: static;
    /* Or the page would scroll to follow the frame. */
    overflow-anchor: none;
  }
  .with-layer .pad,
  .with-layer .hud button {
    visibility: hidden;
  }
  .layer {
    --_ink: var(--_text);
    position: absolute;
    z-index: 1;
    inset: 0;
    display: flex;
    flex-direction: column;
    max-width: 40em;
    max-height: 44em;
    margin: auto;
    overflow: hidden;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 0 0 1px #fff3;
    container-type: size;
  }
  .content {
    flex: 1;
    min-height: 0;
    padding: 0.4em;
    overflow: auto;
    outline-offset: -3px;
    overscroll-behavior: contain;
    scroll-padding: 0.4em;
  }
  p.option {
    display: flex;
    align-items: center;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em var(--_space);
    padding: 0.3em 0.4em;
    border-top: 1px solid #8886;
  }
  .foot p {
    height: 1.2em;
    width: 100%;
    overflow: hidden;
    font-size: 0.8em;
    font-weight: 700;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .layer .foot button {
    flex: 1 1 0;
    min-width: min-content;
    padding-inline: 0.5em;
  }
`;
