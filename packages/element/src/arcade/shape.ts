import type { ReactiveElement } from 'lit';
import type { Settings } from '../settings/presets.js';

/**
 * Keeps the tag in the shape of the first board that it shows, so that no choice moves the page.
 * Call what this returns with the page's own settings: when they ask for another board, the tag follows.
 * It also follows the page's stages, each of which its author has given a shape.
 */
export function keepShape(element: ReactiveElement): (page: Settings, hasStages: boolean) => void {
  let last: Settings | undefined;
  let isKept = false;
  let isSettled = false;
  const shapeOf = ({ gridSize, preset, map, rules }: Settings) =>
    JSON.stringify([gridSize, preset, map, rules?.cols, rules?.rows, rules?.map]);
  const settle = () => {
    const style = element.renderRoot.querySelector<HTMLElement>('.box')?.style;
    const ratio = isKept ? style?.getPropertyValue('--_ratio') : '';
    style?.setProperty('--_first-ratio', ratio ?? '');
  };
  element.addController({
    hostUpdated() {
      // The element gives the layout the board's shape once it has rendered.
      if (!isSettled) queueMicrotask(settle);
      isSettled = true;
    },
  });
  return (page, hasStages) => {
    if (page === last) return;
    const keeps = !!page.menu && !hasStages;
    isSettled &&= !!last && keeps === isKept && shapeOf(page) === shapeOf(last);
    [last, isKept] = [page, keeps];
  };
}
