import type { Cell } from '@snake/core';
import type { HeadPose } from '../modes/drawing.js';
import type { Frame } from './frame.js';

/** Lets the looks `draw`. Their canvases are cleared for every frame, so the board's cells need no repainting. */
export function drawLayers(frame: Frame, heads: readonly HeadPose[]): void {
  const { game, progress } = frame;
  for (const side of ['under', 'over'] as const) {
    const pen = frame[side];
    if (!pen) continue;
    const { context, size } = pen;
    const food = game.food.map((each) => frame.food.glide(each, progress));
    const at = (cell: Cell, paint: () => void) => pen.at(cell, undefined, () => paint());
    context.setTransform(size, 0, 0, size, 0, 0);
    context.clearRect(0, 0, game.cols, game.rows);
    for (const { mode, [side]: draw } of frame.artwork.looks) {
      const effects = frame.effects.playing.flatMap(({ event, age }) =>
        event.type === 'mode' && event.mode === mode ? { ...event, age } : [],
      );
      const state = mode && game.modeState(mode);
      if (draw) pen.lend(draw, { game, state, progress, heads, food, effects, at });
    }
  }
}
