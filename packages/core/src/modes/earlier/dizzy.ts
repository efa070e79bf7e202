import type { EarlierVersion } from '../../index.js';
import {
  isBare,
  mealsIn,
  nearHeads,
  openSides,
  ordinaryFood,
  rectangle,
} from '../../mode-kit/index.js';
import { countStaggers, startSober, type Dizziness, type DizzyContext } from '../parts/stagger.js';

/** Puts a rotten food near each of the newest foods, until there are as many of both. */
function addRot({ game, random, edit }: DizzyContext): void {
  const rotten = game.food.filter(({ kind }) => kind === 'rotten');
  for (const food of ordinaryFood(game).slice(rotten.length)) {
    const isNear = nearHeads(game);
    const cells = rectangle(food, food, 2).filter(
      (cell) => isBare(game, cell) && !isNear(cell) && openSides(game, cell).length > 2,
    );
    if (cells.length) edit({ type: 'add-food', kind: 'rotten', cell: cells[random(cells.length)] });
  }
}

/** Each food had one rotten twin, which counted as a meal. */
export const dizzy1: EarlierVersion<Dizziness, never> = {
  version: 1,
  priority: 0,
  snacks: undefined,
  setup(context) {
    startSober(context);
    addRot(context);
  },
  afterTick(context, events) {
    const { game, edit } = context;
    countStaggers(context, events);
    const meals = mealsIn(game, events).length;
    const stale = game.food.filter(({ kind }) => kind === 'rotten').slice(0, meals);
    for (const cell of stale) edit({ type: 'remove-food', cell });
    if (game.changedCells.length) addRot(context);
  },
};
