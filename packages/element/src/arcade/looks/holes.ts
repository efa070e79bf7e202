import { holes } from '@snake/core/modes';
import { withLook } from './with-look.js';

export const holesLook = withLook(holes, {
  label: 'Holes',
  rule: 'Cross a body through its faint gaps.',
  icon: 'M2 9h5v6H2zM17 9h5v6h-5zM12 21V3M9 6l3-3 3 3',
  isHollow({ game }, snake, index) {
    const segment = game.snakes[snake]?.segment(index);
    return segment && (segment.x + segment.y) % 2 > 0;
  },
});
