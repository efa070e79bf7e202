import { html, type TemplateResult } from 'lit';

/** Outlines on a 24 by 24 grid, as a look's `icon` is. */
export const outlines = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  share: 'M12 15V4M8 7l4-4 4 4M5 12v8h14v-8',
  mode: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6M14 17h6',
  opponents: 'M3 8q3-4 6 0t6 0h2m2-2a2 2 0 1 0 .1 0M21 17q-3-4-6 0t-6 0H7m-2-2a2 2 0 1 0 .1 0',
  dice: 'M4 4h16v16H4zM8.5 8.5h0M15.5 8.5h0M12 12h0M8.5 15.5h0M15.5 15.5h0',
  daily: 'M4 6h16v14H4zM8 3v4M16 3v4M9 13.5l2 2 4-4',
  fill: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  none: 'M12 4a8 8 0 1 0 .1 0M7 17 17 7',
};

export const outline = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
