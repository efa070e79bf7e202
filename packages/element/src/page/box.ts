import { measure } from '../store/configuring.js';
import type { Connection } from './connection.js';

/** Reports the room that `grid-size="fill"` has. `render` brings the layout up to date with the settings. */
export function watchBox({ view, store, find, keep, hear }: Connection, render: () => void): void {
  const room = find('.canvas');
  const report = () => {
    if (store.state.settings.gridSize !== 'fill') return;
    render();
    const { clientWidth: width, clientHeight: height } = room;
    store.command(measure, width && height ? { width, height } : undefined);
  };
  keep(new view.ResizeObserver(report)).observe(room);
  hear('configured', report);
  report();
}
