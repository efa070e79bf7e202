import type { Stage } from '@snake/element';

export const stages = [
  { name: 'Yard', maze: 'box', targetScore: 3 },
  { name: 'Corners', maze: 'corners', targetScore: 5 },
  { name: 'Cross', maze: 'cross', targetScore: 8 },
  { name: 'Lanes', maze: 'lanes', targetScore: 10 },
  { name: 'Rooms', maze: 'rooms', targetScore: 12 },
] satisfies Stage[];
