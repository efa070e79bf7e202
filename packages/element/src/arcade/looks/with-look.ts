import type { Mode } from '@snake/core';
import type { Look } from '../../modes/look.js';

/** A look with all that the menu says of its mode. */
export type NamedLook = Look & Required<Pick<Look, 'label' | 'rule'>>;

/** Pairs a mode with its look, whose functions then know the type of its state. */
export const withLook = <State>(
  mode: Mode<State>,
  look: Look<State> & Pick<NamedLook, 'label' | 'rule'>,
): readonly [Mode, NamedLook] => [mode, look];
