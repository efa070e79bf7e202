import type { ThemeName } from '@snake/element';
import { reactive, watch } from 'vue';
import { stages } from './stages.js';

const KEY = 'maze-run';

export const themes: readonly ThemeName[] = ['neon', 'dark', 'light', 'lcd'];
export const speeds = ['slow', 'normal', 'fast'];

interface Progress {
  /** The best time of each stage that has been cleared, in seconds. */
  times: number[];
  /** The stage on show. */
  index: number;
  theme: ThemeName;
  speed: string;
}

function load(): Progress {
  const fresh: Progress = { times: [], index: 0, theme: 'neon', speed: 'normal' };
  try {
    const saved = JSON.parse(localStorage.getItem(KEY) ?? '') as Progress;
    return saved.times.every(Number.isFinite) && stages[saved.index] ? saved : fresh;
  } catch {
    return fresh;
  }
}

/** How far the player has come, and their settings. It outlasts a reload. */
export const progress = reactive(load());

watch(progress, () => {
  try {
    localStorage.setItem(KEY, JSON.stringify(progress));
  } catch {
    // Where storage is denied or full, progress lasts as long as the page.
  }
});
