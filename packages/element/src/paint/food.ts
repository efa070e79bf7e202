import type { Cell, Food } from '@snake/core';
import type { Pen } from './pen.js';
import { circle } from './pictures.js';
import type { Scene } from './scene.js';
import type { ReadySprite } from './sprites.js';
import type { TileKind } from './terrain.js';

/** Food on a tile is drawn at this much of its size, so that both show. */
const ON_A_TILE = 0.65;

/** The sprite of a solid tile shuts in a food there, and glides with it. */
export const lidOf = ({ artwork }: Scene, tile?: TileKind): ReadySprite | undefined =>
  tile?.solid ? artwork.named.get(tile.name) : undefined;

/** Draws a food in its cell, or `at` a point on its way there. One that expires sits in a ring that runs down. */
export function drawFood(scene: Scene, food: Food, at: Cell, progress = 1, scale = 1): void {
  const { pen, game, artwork } = scene;
  const { kind, expiresAt } = food;
  const look = scene.foodLooks.get(kind);
  if (!look) return;
  const [[color]] = look.picture;
  const tile = scene.tileKinds.get(game.tileAt(food.x, food.y));
  const lid = lidOf(scene, tile);
  const named = artwork.named.get(kind);
  const sprite = named ?? (look.staple && artwork.food);
  const place = { cell: at, progress };
  const size = tile ? scale * ON_A_TILE : scale;
  const isPlain = size === 1 && at.x === food.x && at.y === food.y && !expiresAt && !named;

  const draw = (pen: Pen) => {
    const { context } = pen;
    pen.scale(size);
    const isBlock = !sprite && look.staple && pen.theme.plain;
    if (!isBlock) pen.plate(circle);
    if (expiresAt && look.lifetime) {
      const left = (expiresAt - game.tick) / look.lifetime;
      context.beginPath();
      context.arc(0, 0, 45, -Math.PI / 2, Math.PI * (2 * left - 0.5));
      pen.ink(color, undefined, 9);
      pen.scale(0.85);
    }
    if (sprite) pen.sprite(sprite, place);
    else if (isBlock) pen.block('food');
    else {
      pen.picture(look.picture);
      if (look.number > 1) {
        context.translate(22, 22);
        pen.disc(color, 0, 0, 28);
        pen.text('board', look.number, 44);
      }
    }
  };
  pen.within(at, draw, isPlain ? `food ${kind}` : undefined);
  if (lid) pen.within(at, () => pen.sprite(lid, place));
}
