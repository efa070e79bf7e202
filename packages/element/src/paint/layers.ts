import type { Cell } from '@snake/core';
import type { Pen } from './pen.js';
import type { Scene } from './scene.js';

/** Lets the looks `draw` on one side. Its canvas is cleared for every frame, so the board's cells need no repainting. */
export function drawLayer(scene: Scene, pen: Pen, side: 'under' | 'over'): void {
  const { game, progress } = scene;
  const { context, size } = pen;
  const food = game.food.map((each) => scene.food.glide(each, progress));
  const heads = scene.shapes.flatMap(({ heads }, snake) =>
    heads.map((pose) => ({ ...pose, snake })),
  );
  const at = (cell: Cell, paint: () => void) => pen.at(cell, () => paint());
  context.setTransform(size, 0, 0, size, 0, 0);
  context.clearRect(0, 0, game.cols, game.rows);
  for (const { mode, [side]: draw } of scene.artwork.looks) {
    const effects = scene.effects.playing.flatMap(({ event, age }) =>
      event.type === 'mode' && event.mode === mode ? { ...event, age } : [],
    );
    const state = mode && game.modeState(mode);
    if (draw) pen.lend(draw, { game, state, progress, heads, food, effects, at });
  }
}
