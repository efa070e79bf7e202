import type { Food, GameView } from '@snake/core';
import type { Pen } from './pen.js';
import { bonus, fruits, poison, type Picture } from './pictures.js';
import type { Sprite } from './sprites.js';

/** How a kind of food is drawn. */
export interface FoodLook {
  readonly picture: Picture;
  /** 1 for the first kind with this picture. Later ones wear their number. */
  readonly number: number;
  /** Whether it is the first ordinary kind, for which a sprite or a plain block stands. */
  readonly staple: boolean;
  readonly lifetime: number;
}

/** Gives each kind of a game a look of its own. A kind that is named after a fruit gets that one. */
export function foodLooks({ options: { foodKinds } }: GameView): Map<string, FoodLook> {
  const named = new Map(Object.entries(fruits));
  const spare = [...named].filter(([name]) => !foodKinds.some(({ kind }) => kind === name));
  const staple = foodKinds.find(({ deadly, every }) => !deadly && !every);
  const used: Picture[] = [];
  return new Map(
    foodKinds.map((food, index) => {
      const picture = food.deadly
        ? poison
        : food.every
          ? bonus
          : (named.get(food.kind) ??
            spare.shift()?.[1] ??
            Object.values(fruits)[index % named.size] ??
            bonus);
      used.push(picture);
      const number = used.filter((other) => other === picture).length;
      return [
        food.kind,
        { picture, number, staple: food === staple, lifetime: food.lifetime ?? 1 },
      ];
    }),
  );
}

/** Draws a food at the pen. One that expires sits in a ring that runs down. */
export function drawFood(
  pen: Pen,
  food: Food,
  look: FoodLook,
  tick: number,
  sprite?: Sprite,
): void {
  const { context, theme } = pen;
  const color = mainColor(look);
  if (food.expiresAt !== undefined) {
    const left = (food.expiresAt - tick) / look.lifetime;
    context.beginPath();
    context.arc(0, 0, 45, -Math.PI / 2, Math.PI * (2 * left - 0.5));
    context.strokeStyle = pen.colors[color];
    context.lineWidth = 9;
    context.stroke();
    context.scale(0.85, 0.85);
  }
  if (look.staple && sprite) pen.sprite(sprite);
  else if (look.staple && theme.plain) pen.block('food');
  else {
    if (theme.glow)
      pen.underlay(color, (color, widen) => {
        pen.disc(color, 0, 0, 32 + widen);
      });
    else pen.path('shadow', 'M-22 40H22', 16);
    pen.picture(look.picture);
  }
  if (look.number > 1) {
    context.translate(22, 22);
    pen.disc(color, 0, 0, 28);
    pen.text('board', look.number, 44);
  }
}

/** The colour that a food's ring, halo and crumbs take. */
export const mainColor = ({ picture }: FoodLook) => picture[0]?.[0] ?? 'food';
