import type { Mode } from '@snake/core';
import type { Look } from '../../modes/look.js';

/** What the menu shows of a mode. */
type Card = Required<Pick<Look, 'label' | 'rule' | 'icon'>>;

/** Pairs a mode with its look, whose functions then know the type of its state. */
export const withLook = <State>(
  mode: Mode<State>,
  look: Look<State> & Card,
): readonly [Mode, Look & Card] => [mode, look];
