import { TAPERED_SEGMENTS } from './band.js';
import { BURST_REACH, drawBurst } from './burst.js';
import { drawCell } from './cell.js';
import { drawFood } from './food.js';
import type { Frame } from './frame.js';
import { drawHead, flickOf, lungeAt, posesOf } from './head.js';
import { drawLayers } from './layers.js';
import { drawLostLife } from './lost-life.js';
import { reachOf } from './pose.js';
import { drawTail, endPosesOf, skinOf } from './skin.js';
import { cellOf, spotOf } from './spot.js';
import type { StaleCells } from './stale-cells.js';
import { wipe, wipeAll } from './terrain.js';

/**
 * Redraws each stale cell inside its edges, then draws what glides and the bursts on top. Every cell
 * under those is stale in this frame and the next, so nothing is drawn over itself, and the pixels
 * never depend on earlier frames.
 */
export function drawFrame(frame: Frame, stale: StaleCells, isJump: boolean, smooth: boolean): void {
  const { pen, game, progress, food, effects } = frame;
  const round = !pen.theme.piece;
  const meals = effects.eventsOf(game).filter((event) => event.type === 'eat');
  const heads = frame.shapes.flatMap((shape, snake) => {
    const crash = !shape.snake.alive && effects.playing.find(({ crashed }) => crashed === snake);
    // A rollback may have taken a meal back.
    shape.bite = meals.find(
      ({ player, cell }) => player === snake && spotOf(cell) === spotOf(shape.snake.head),
    )?.kind;
    shape.progress = shape.hasMoved ? progress : 1;
    const poses = shape.girth < 1 ? [] : posesOf(frame, shape, crash ? lungeAt(crash.age) : 0);
    return poses.map((pose) => ({ shape, pose: { ...pose, snake } }));
  });
  const tails = frame.shapes.flatMap((shape) => {
    const skin = skinOf(frame, shape);
    return skin && shape.snake.length > 1
      ? endPosesOf(shape, -1).map((pose) => ({ skin, shape, pose }))
      : [];
  });
  const lostLives = effects.playing.flatMap((effect) =>
    heads.filter(({ pose }) => pose.snake === effect.returned).map((head) => ({ ...head, effect })),
  );
  const sliding = [...food.slides.keys()].flatMap((spot) => food.bySpot.get(spot) ?? []);
  const markMoving = () => {
    for (const spot of frame.fresh) stale.spots.add(spot);
    for (const each of sliding) stale.markAround(food.glide(each, progress), 0.5);
    for (const { shape, pose } of heads) {
      const { length } = shape.snake;
      shape.mark(0, 1);
      shape.mark(length - (round ? TAPERED_SEGMENTS : 0), length);
      const reach = frame.artwork.head || frame.artwork.skin ? reachOf(pose) : 0.5;
      stale.markAround(pose.inside ?? pose, reach + flickOf(shape, game) / 2);
    }
    for (const { pose } of tails) stale.markAround(pose.inside ?? pose, reachOf(pose));
    for (const { burst } of effects.playing) if (burst) stale.markAround(burst, BURST_REACH);
    for (const { effect, pose } of lostLives) {
      stale.mark(effect.remains ?? []);
      stale.markAround(pose, BURST_REACH);
    }
  };

  pen.context.resetTransform();
  if (isJump) wipeAll(pen, game);
  markMoving();
  for (const spot of stale.spots) {
    if (!isJump) wipe(pen, cellOf(spot));
    drawCell(frame, spot);
  }
  stale.spots.clear();
  // In step motion, things move only when the game does, which marks them.
  if (smooth || lostLives.length) markMoving();

  for (const each of sliding) drawFood(frame, each, food.glide(each, progress));
  pen.cache.flush();
  for (const { skin, shape, pose } of tails) drawTail(pen, skin, shape, pose);
  for (const { shape, pose } of heads) drawHead(frame, shape, pose);
  for (const { effect, shape, pose } of lostLives) drawLostLife(frame, effect, shape, pose);
  for (const effect of effects.playing) drawBurst(frame, effect);
  drawLayers(
    frame,
    heads.map(({ pose }) => pose),
  );
}
