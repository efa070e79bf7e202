import type { HTMLAttributes } from 'svelte/elements';
import type { SnakeGame } from '../dist/class.js';
import type { Listeners, Props } from './props.js';

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'snake-game': HTMLAttributes<SnakeGame> & Props & Listeners;
  }
}
