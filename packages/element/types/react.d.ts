import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { SnakeGame } from '../dist/class.js';
import type { Listeners, Props, StageProps } from './props.js';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'snake-game': DetailedHTMLProps<HTMLAttributes<SnakeGame>, SnakeGame> & Props & Listeners;
      'snake-stage': DetailedHTMLProps<HTMLAttributes<HTMLElement>, HTMLElement> & StageProps;
    }
  }
}
