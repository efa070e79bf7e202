import { arena } from '@snake/core/modes';
import { still, stripes, timeOf } from './strokes.js';
import { alarm, boom } from './tunes.js';
import { withLook } from './with-look.js';

/** For how long a ring is striped before it closes. */
const WARNING_TICKS = 24;

export const arenaLook = withLook(arena, {
  label: 'Arena',
  rule: 'The walls close in, so stay off the stripes.',
  reasons: { crushed: 'The walls closed on you' },
  sprites: { closing: still([['food', stripes, 6]]) },
  // The next ring of wall creeps in as its time runs out.
  draw(context, view) {
    const { game, state, colors } = view;
    const depth = 1 - (state.closesAt + 1 - timeOf(view)) / WARNING_TICKS;
    if (depth <= 0) return;
    const inset = state.ring + depth / 2;
    context.globalAlpha = 0.5;
    context.strokeStyle = colors.wall;
    context.lineWidth = depth;
    context.lineJoin = 'miter';
    context.strokeRect(inset, inset, game.cols - 2 * inset, game.rows - 2 * inset);
  },
  sounds: { warn: alarm, close: boom },
});
