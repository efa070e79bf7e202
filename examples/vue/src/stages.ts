import type { GameOptions } from '@snake/core';

export interface Stage {
  readonly name: string;
  readonly rules: GameOptions & { readonly targetScore: number };
}

export const stages: readonly [Stage, ...Stage[]] = [
  { name: 'Yard', rules: { maze: 'box', targetScore: 3 } },
  { name: 'Corners', rules: { maze: 'corners', targetScore: 5 } },
  { name: 'Cross', rules: { maze: 'cross', targetScore: 8 } },
  { name: 'Lanes', rules: { maze: 'lanes', targetScore: 10 } },
  { name: 'Rooms', rules: { maze: 'rooms', targetScore: 12 } },
];
