import { html, type TemplateResult } from 'lit';

/** Outlines on a 24 by 24 grid, as a look's `icon` is. */
export const outlines = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  share: 'M12 15V4M8 7l4-4 4 4M5 12v8h14v-8',
  mode: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6M14 17h6',
  rules: 'M12 3a9 9 0 1 0 .1 0M12 11v5M12 7.5h0',
  board: 'M20 12a8 8 0 1 1-3-6M18 2v5h-5',
  retry: 'M4 12a8 8 0 1 0 3-6M6 2v5h5',
  star: 'M12 2l3 7 7 .6-5.4 4.7L18.3 22 12 17.8 5.7 22l1.7-7.7L2 9.6 9 9z',
  journey: 'M6 21V4h12l-3 4 3 4H6',
  tick: 'M5 13l5 5 9-11',
  dice: 'M4 4h16v16H4zM8.5 8.5h0M15.5 8.5h0M12 12h0M8.5 15.5h0M15.5 15.5h0',
  daily: 'M4 6h16v14H4zM8 3v4M16 3v4M9 13.5l2 2 4-4',
};

export const outline = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
