import type { HTMLAttributes } from 'svelte/elements';
import type { SnakeGame } from '../dist/class.js';
import type { Listeners, Props, StageProps } from './props.js';

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'snake-game': HTMLAttributes<SnakeGame> & Props & Listeners;
    'snake-stage': HTMLAttributes<HTMLElement> & StageProps;
  }
}
