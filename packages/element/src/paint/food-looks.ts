import type { GameView } from '@snake/core';
import type { Picture } from '../modes/drawing.js';
import { apple, bonus, fruits, poison } from './pictures.js';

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
export function foodLooksOf({ options: { foodKinds } }: GameView): Map<string, FoodLook> {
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
