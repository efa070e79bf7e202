import type { Food, GameView } from '@snake/core';
import type { Picture } from '../modes/drawing.js';
import type { Pen, Place } from './pen.js';
import { apple, bonus, fruits, poison } from './pictures.js';
import type { Wardrobe } from './wardrobe.js';

/** How a kind of food is drawn. */
export interface FoodLook {
  readonly picture: Picture;
  /** 1 for the first kind with this picture. Later ones wear their number. */
  readonly number: number;
  /** Whether it is the first ordinary kind, for which a sprite or a plain block stands. */
  readonly staple: boolean;
  readonly lifetime?: number;
}

/** Gives each kind of a game a look of its own. A kind that is named after a fruit gets that one. */
export function foodLooks({ options: { foodKinds } }: GameView): Map<string, FoodLook> {
  const named = new Map(Object.entries(fruits));
  const spare = [...named].filter(([name]) => !foodKinds.some(({ kind }) => kind === name));
  const staple = foodKinds.find(({ deadly, every }) => !deadly && !every);
  const wearers = new Map<Picture, number>();
  let next = 0;
  const fruitFor = (kind: string) => named.get(kind) ?? spare[next++ % spare.length]?.[1] ?? apple;
  return new Map(
    foodKinds.map((food) => {
      const picture = food.deadly ? poison : food.every ? bonus : fruitFor(food.kind);
      const number = (wearers.get(picture) ?? 0) + 1;
      wearers.set(picture, number);
      return [food.kind, { ...food, picture, number, staple: food === staple }];
    }),
  );
}

/** Draws a food at the pen. One that expires sits in a ring that runs down. */
export function drawFood(
  pen: Pen,
  food: Food,
  look: FoodLook,
  tick: number,
  wardrobe: Wardrobe,
  place: Place,
): void {
  const { context } = pen;
  const [[color]] = look.picture;
  if (food.expiresAt && look.lifetime) {
    const left = (food.expiresAt - tick) / look.lifetime;
    context.beginPath();
    context.arc(0, 0, 45, -Math.PI / 2, Math.PI * (2 * left - 0.5));
    pen.ink(color, undefined, 9);
    pen.scale(0.85);
  }
  const sprite = wardrobe.named.get(food.kind) ?? (look.staple && wardrobe.food);
  if (sprite) pen.sprite(sprite, place);
  else if (look.staple && pen.theme.plain) pen.block('food');
  else {
    pen.picture(look.picture);
    if (look.number > 1) {
      context.translate(22, 22);
      pen.disc(color, 0, 0, 28);
      pen.text('board', look.number, 44);
    }
  }
}
