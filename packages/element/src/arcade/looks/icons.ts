// The menu has scenes of its own for these modes, so only a page that imports the icons carries them.
import type { Mode } from '@snake/core';
import type { NamedLook } from './with-look.js';

const icons: Record<string, string> = {
  arena: 'M3 3h18v18H3zM7 7l3 3M17 7l-3 3M7 17l3-3M17 17l-3-3',
  arrows: 'M5 21V9h15M15 4l5 5-5 5',
  crates: 'M3 7h10v10H3zM3 7l10 10M17 10l4 4m0-4-4 4',
  dizzy: 'M12 12a2 2 0 0 1 4 0 4.5 4.5 0 0 1-9 0 7 7 0 0 1 14 0q0 7-9 9',
  flip: 'M4 8h16l-4-4M20 16H4l4 4',
  gates: 'M4 5h16M4 19h16M3 12h18M6 9l-3 3 3 3M18 9l3 3-3 3',
  holes: 'M2 9h5v6H2zM17 9h5v6h-5zM12 21V3M9 6l3-3 3 3',
  keys: 'M7 8a4 4 0 1 0 .1 0M11 12h11v4M17 12v3',
  magnet: 'M4 4v9a8 8 0 0 0 16 0V4h-5v9a3 3 0 0 1-6 0V4zM4 8h5M15 8h5',
  mines: 'M10 8a7 7 0 1 0 .1 0M15 10l3-4M21 3h.1M17 2h.1M22 7h.1',
  mirror: 'M4 11V5h5M20 13v6h-5M12 2v3M12 10v4M12 19v3',
  night: 'M10 3a9 9 0 1 0 11 11A8 8 0 0 1 10 3',
  phase: 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1',
  shields: 'M12 3l8 3q0 11-8 15Q4 17 4 6z',
  spikes: 'M2 19h20L18 9l-3 7-3-12-3 12-3-7z',
  statues: 'M5 4h14v16H5zM13 4l-3 6 4 3-2 7',
  walls: 'M3 5h18v14H3zM3 12h18M9 5v7M15 12v7',
  warp: 'M7 3a4 4 0 1 0 .1 0M17 13a4 4 0 1 0 .1 0M15 6h3v3M9 18H6v-3',
  wings: 'M12 11a4 4 0 1 0 .1 0M9 12Q8 5 2 5q0 8 6 9M15 12q1-7 7-7 0 8-6 9',
  zen: 'M12 12C6 3 2 8 2 12s4 9 10 0 10-4 10 0-4 9-10 0',
};

export const withIcons = (modes: readonly (readonly [Mode, NamedLook])[]) =>
  modes.map(([mode, look]) => [mode, { ...look, icon: icons[mode.name] as string }] as const);
