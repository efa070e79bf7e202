import type { ResolvedOptions } from '@snake/core';
import type { ReactiveElement } from 'lit';

/**
 * Holds the tag in the shape of a board, so that no choice moves the page, whether it is made now or
 * remembered. With no board, the tag follows the game on show.
 */
export async function holdShape(element: ReactiveElement, board?: ResolvedOptions): Promise<void> {
  element.requestUpdate();
  await element.updateComplete;
  const { style } = element.renderRoot.querySelector('.box') as HTMLElement;
  style.setProperty('--_held-ratio', board ? `${board.cols / board.rows}` : '');
}
