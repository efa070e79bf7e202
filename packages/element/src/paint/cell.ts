import type { Cell } from '@snake/core';
import { drawBody } from './body.js';
import { drawRemains } from './draw-effect.js';
import { drawFood, lidOf } from './food.js';
import { drawHead, headPosesOf } from './head.js';
import { square } from './pictures.js';
import type { Scene } from './scene.js';
import { drawSkin } from './skin.js';
import { spotOf, type Spot } from './spot.js';
import { drawPortal, drawTile, drawWall } from './terrain.js';

/** Draws what the game has in a cell, from the floor up, but for the heads and food that glide over it. */
export function drawCell(scene: Scene, cell: Cell): void {
  const { pen, game, tileKinds } = scene;
  const spot = spotOf(cell);
  const isFresh = scene.fresh?.has(spot);
  const progress = isFresh ? scene.progress : 1;
  const content = game.cellAt(cell.x, cell.y);
  const tile = tileKinds.size ? tileKinds.get(game.tileAt(cell.x, cell.y)) : undefined;
  const food = scene.food.bySpot.get(spot);
  if (isFresh) scene.stale.mark(cell);

  if (tile && !(food && lidOf(scene, tile)))
    pen.within(cell, () => {
      pen.plate(square);
      const sprite = scene.artwork.named.get(tile.name);
      if (sprite) pen.sprite(sprite, { cell, progress, isCovered: content === 'snake' });
      else drawTile(pen, tile, tileKinds.size);
    });
  drawSnakes(scene, spot, false);
  if (content === 'wall' && !tile?.solid) pen.within(cell, drawWall, 'wall');
  else if (food && !scene.food.slides.has(spot)) drawFood(scene, food, food, progress);
  else if (content === 'portal') {
    const pair = game.portals.findIndex((ends) => ends.map(spotOf).includes(spot));
    pen.within(cell, () => drawPortal(pen, pair, game.portals.length));
  }
  drawSnakes(scene, spot, true);
  if (content === 'empty')
    for (const { loss } of scene.effects.playing)
      if (loss?.remains.has(spot)) drawRemains(scene, cell, loss);
}

function drawSnakes(scene: Scene, spot: Spot, alive: boolean): void {
  const { pen } = scene;
  for (const shape of scene.shapes) {
    const pile = shape.snake.alive === alive && shape.piles.get(spot);
    if (!pile) continue;
    for (const link of pile) {
      const isHead = !shape.indexOf(link);
      if (isHead && shape.bite) {
        const food = { x: link.x, y: link.y, kind: shape.bite };
        drawFood(scene, food, food, 1, 1 - scene.progress ** 2);
      }
      if (shape.outfit.isSkin) drawSkin(pen, shape, link);
      else drawBody(scene, shape, link);
      // Food and rivals pass over a shrivelled head, so it is drawn here and not on top.
      if (isHead && shape.girth < 1)
        for (const pose of headPosesOf(scene, shape))
          pen.at(pose, () => drawHead(scene, shape, pose), link);
    }
  }
}
