import { drawBody } from './body.js';
import { drawFood, lidOf } from './food.js';
import type { Frame } from './frame.js';
import { drawHead, posesOf } from './head.js';
import { square } from './pictures.js';
import { drawSkin, skinOf } from './skin.js';
import { cellOf, spotOf, type Spot } from './spot.js';
import { drawPortal, drawTile, drawWall } from './terrain.js';

/** Draws what the game has in a cell, from the floor up, but for the heads and food that glide over it. */
export function drawCell(frame: Frame, spot: Spot): void {
  const { pen, game, tileKinds } = frame;
  const cell = cellOf(spot);
  const progress = frame.fresh.has(spot) ? frame.progress : 1;
  const content = game.cellAt(cell.x, cell.y);
  const tile = tileKinds.get(game.tileAt(cell.x, cell.y));
  const food = frame.food.bySpot.get(spot);

  if (tile && !(food && lidOf(frame, tile)))
    pen.within(cell, () => {
      pen.plate(square);
      const sprite = frame.artwork.named.get(tile.name);
      if (sprite) pen.sprite(sprite, { cell, progress, isCovered: content === 'snake' });
      else drawTile(pen, tile, tileKinds.size);
    });
  drawSnakes(frame, spot, false);
  if (content === 'wall' && !tile?.solid) pen.cached(cell, 'wall', drawWall);
  else if (food && !frame.food.slides.has(spot)) drawFood(frame, food, food, progress);
  else if (content === 'portal') {
    const pair = game.portals.findIndex((ends) => ends.map(spotOf).includes(spot));
    pen.within(cell, () => drawPortal(pen, pair, game.portals.length));
  }
  drawSnakes(frame, spot, true);
}

function drawSnakes(frame: Frame, spot: Spot, alive: boolean): void {
  for (const shape of frame.shapes) {
    if (shape.snake.alive !== alive) continue;
    for (const index of shape.indexesAt(spot)) {
      if (!index && shape.bite) {
        const food = { ...cellOf(spot), kind: shape.bite };
        drawFood(frame, food, food, 1, 1 - frame.progress ** 2);
      }
      const skin = skinOf(frame, shape);
      if (skin) drawSkin(frame.pen, skin, shape, index);
      else drawBody(frame, shape, index);
      // Food and rivals pass over a shrivelled head, so it is drawn here and not on top.
      if (index || shape.girth === 1) continue;
      frame.pen.cache.flush();
      for (const pose of posesOf(frame, shape))
        drawHead(frame, shape, { ...pose, inside: cellOf(spot) });
    }
  }
}
