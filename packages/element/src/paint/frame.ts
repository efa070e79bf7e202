import { drawCell } from './cell.js';
import { drawBurst, drawLostLife } from './draw-effect.js';
import { drawFood } from './food.js';
import { drawHead, headPosesOf } from './head.js';
import { drawLayer } from './layers.js';
import type { Scene } from './scene.js';
import { drawTail, endPosesOf } from './skin.js';
import { cellOf } from './spot.js';
import { wipe, wipeAll } from './terrain.js';
import type { Pose } from './track.js';

/** How far a crash pushes the head, by the crash's age. */
const lungeAt = (age: number) => 3 * age * (1 - age) ** 4;

/**
 * Redraws each stale cell inside its edges, then draws what glides and the effects on top. Those
 * mark the cells beneath them for the next frame, so the pixels never depend on earlier frames.
 */
export function drawFrame(scene: Scene, isJump: boolean): void {
  const { pen, game, progress, shapes, stale, food, effects } = scene;
  effects.age(game, stale);
  for (const shape of shapes) shape.glide(progress);

  if (isJump) wipeAll(pen, game);
  for (const spot of stale.take()) {
    const cell = cellOf(spot);
    if (!isJump) wipe(pen, cell);
    drawCell(scene, cell);
  }

  for (const spot of food.slides.keys()) {
    const each = food.bySpot.get(spot);
    if (!each) continue;
    const at = food.glide(each, progress);
    stale.mark(each);
    stale.markAround(at, 0.5);
    drawFood(scene, each, at);
  }
  for (const shape of shapes)
    if (shape.outfit.isSkin && shape.snake.length > 1)
      for (const pose of endPosesOf(shape, -1))
        drawEnd(scene, pose, () => drawTail(pen, shape, pose));
  shapes.forEach((shape, place) => {
    const crash = !shape.snake.alive && effects.playing.find(({ crashed }) => crashed === place);
    shape.heads = shape.girth < 1 ? [] : headPosesOf(scene, shape, crash ? lungeAt(crash.age) : 0);
    for (const pose of shape.heads) drawEnd(scene, pose, () => drawHead(scene, shape, pose));
  });
  for (const effect of effects.playing) {
    drawLostLife(scene, effect);
    drawBurst(scene, effect);
  }
  pen.flush();
  if (scene.under) drawLayer(scene, scene.under, 'under');
  if (scene.over) drawLayer(scene, scene.over, 'over');
}

/** Draws a head or a tail on top of the board. It is a cell's size, so it reaches further when it is turned. */
function drawEnd({ pen, stale }: Scene, pose: Pose, draw: () => void): void {
  const { angle, inside } = pose;
  stale.markAround(pose, (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle))) / 2);
  pen.at(pose, draw, inside);
}
