import { holes } from '@snake/core/modes';
import { withLook } from './with-look.js';

export const holesLook = withLook(holes, {
  label: 'Holes',
  rule: 'Cross a body through its faint gaps.',
  isHollow({ game }, snake, index) {
    const segment = game.snakes[snake]?.segment(index);
    return segment && (segment.x + segment.y) % 2 > 0;
  },
});
