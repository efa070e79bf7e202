import { defineMode } from '../index.js';
import { needs } from '../mode-kit/index.js';

/** Nothing kills: a snake crosses bodies and waits at walls. The game ends when the board is filled. */
export const zen = defineMode({
  name: 'zen',
  version: 1,
  // The last verdict stands.
  priority: 100,
  refuses: needs({ without: ['arena', 'gates', 'holes', 'phase', 'shields'] }),
  judge: (_, { reason }) => (reason ? 'pass' : undefined),
});
