import type { Direction } from '@snake/core';
import type { Connection } from '../page/connection.js';
import { controlsOf } from '../phase/controls.js';

/** Slotted content that has a use of its own for a press. */
const CONTROLS =
  'a,button,input,select,textarea,label,form,summary,iframe,video,audio,[tabindex],[contenteditable],[role=button]';

/**
 * Where a press is. `page` is slotted content that the game leaves alone, and `text` slotted content
 * that can be selected, but otherwise counts as board. A `widget`, such as a slider or a menu, has its
 * own use for a finger.
 */
export type Zone = 'board' | 'text' | 'pad' | 'button' | 'widget' | 'page';

export function zoneOf(event: Event, { host, store }: Connection): Zone {
  const root = host.renderRoot;
  const path = event.composedPath() as Partial<Element>[];
  const inside = path.slice(0, event.composedPath().indexOf(root));
  const has = (selector: string) => inside.some((node) => node.matches?.(selector));
  if (!root.contains(event.target as Node)) {
    // An end screen may hold something to copy, which a stray click must not wipe.
    const content = inside.filter((node) => !root.contains(node as Node));
    return has('slot[name=end]') || content.some((node) => node.matches?.(CONTROLS))
      ? 'page'
      : 'text';
  }
  if (has('input,.layer')) return 'widget';
  if (has('.pad')) return 'pad';
  if (has('button')) return 'button';
  // A board on which a press could do nothing is the page's.
  return has('.board') && controlsOf(store.state).taps ? 'board' : 'page';
}

/** Steers by the pad's button that an event is on, if any. */
export function pressPad({ target }: Event, { intents }: Connection): void {
  const direction = (target as Element).closest('button')?.value;
  if (direction) intents.steer(direction as Direction);
}
