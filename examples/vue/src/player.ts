// What the page remembers of its player. Which stages they have won is the tag's to remember.
import type { ThemeName } from '@snake/element';
import { computed, type Ref } from 'vue';
import { stages } from './stages.js';
import { storedText } from './stored.js';

/** One of some values, and `usual` until the player picks another. */
function choice<Value extends string>(name: string, values: readonly Value[], usual: Value) {
  const text = storedText(name);
  return computed({
    get: () => values.find((value) => value === text.value) ?? usual,
    set: (value) => (text.value = value),
  });
}

export const themes = ['neon', 'dark', 'light', 'lcd'] as const satisfies ThemeName[];
export const speeds = ['slow', 'normal', 'fast'] as const;

export const theme = choice('theme', themes, 'neon');
export const speed = choice('speed', speeds, 'normal');

const times = new Map<string, Ref<string | undefined>>(
  stages.map(({ name }) => [name, storedText(`time:${name}`)]),
);

/** In seconds, if the stage has been won. */
export const bestTimeOf = (stage: string) => Number(times.get(stage)?.value) || undefined;

export function keepIfBest(stage: string, seconds: number): void {
  const time = times.get(stage);
  if (time && seconds < (bestTimeOf(stage) ?? Infinity)) time.value = String(seconds);
}
