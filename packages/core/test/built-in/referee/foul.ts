import type { GameView } from '@snake/core';
import { view } from '../view.js';

export type Rule =
  | 'safe move'
  | 'start'
  | 'comeback'
  | 'clock'
  | 'warning'
  | 'food'
  | 'stuck'
  | 'left behind'
  | 'win'
  | 'farming'
  | 'same food';

export class Foul extends Error {
  constructor(
    readonly rule: Rule,
    what: string,
    game: GameView,
  ) {
    const rules = JSON.stringify(game.options);
    super(`${rule}: ${what}, on tick ${game.tick} of ${rules}\n${view(game).join('\n')}`);
  }
}
