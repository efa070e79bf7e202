import type { EmitFn, EmitsToProps, PublicProps } from 'vue';
import type { SnakeEventMap, SnakeGame } from '../dist/class.js';
import type { Props, StageProps } from './props.js';

type Emits = { [Type in keyof SnakeEventMap]: (event: SnakeEventMap[Type]) => void };

declare module 'vue' {
  // Native attributes that the tag and its children need, which Vue's own types leave out.
  interface HTMLAttributes {
    autofocus?: boolean | 'true' | 'false';
    slot?: string;
  }

  interface GlobalComponents {
    // Vue's template checker knows only components, so the tag takes the shape of one.
    'snake-game': new () => SnakeGame & {
      $props: HTMLAttributes & PublicProps & Props & EmitsToProps<Emits>;
      $emit: EmitFn<Emits>;
    };
    'snake-stage': new () => HTMLElement & { $props: HTMLAttributes & PublicProps & StageProps };
  }
}
