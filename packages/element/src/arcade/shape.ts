import type { ReactiveElement } from 'lit';
import type { Settings } from '../settings/presets.js';
import { memo } from './memo.js';

/**
 * While `isKept`, holds the tag in the shape of the first board that it shows, so that no choice moves
 * the page. When the page's own settings ask for another board, the tag follows.
 */
export function keepShape(element: ReactiveElement): (page: Settings, isKept: boolean) => void {
  const onChange = memo();
  return ({ gridSize, preset, map, rules }, isKept) =>
    onChange([isKept, gridSize, preset, map, rules?.cols, rules?.rows, rules?.map], async () => {
      // The element gives the layout the board's shape once it has rendered.
      element.requestUpdate();
      await element.updateComplete;
      const { style } = element.renderRoot.querySelector('.box') as HTMLElement;
      style.setProperty('--_first-ratio', isKept ? style.getPropertyValue('--_ratio') : '');
    });
}
