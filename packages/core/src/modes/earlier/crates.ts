import type { Cell, EarlierVersion, GameEvent } from '../../index.js';
import { findCell, isBare, isInTheOpen, isSame, nearHeads, newFood } from '../../mode-kit/index.js';
import {
  clearCrates,
  crateAhead,
  pack,
  push,
  type Crate,
  type CrateContext,
} from '../parts/crate.js';

/** A new crate, away from the heads, with room to push it to a mark up to `reach` cells off. */
function findCrate(context: CrateContext, reach: number): Crate | undefined {
  const { game, random } = context;
  const isNear = nearHeads(game);
  const shift = (): number => random(2 * reach + 1) - reach;
  let mark!: Cell;
  const cell = findCell(context, (cell) => {
    mark = { x: cell.x + shift(), y: cell.y + shift() };
    const isApart = !isNear(cell) && !isSame(cell, mark);
    return isApart && isBare(game, mark) && isInTheOpen(game, cell, mark);
  });
  return cell && { cell, mark };
}

const anyCrate = (context: CrateContext): Crate | undefined =>
  findCrate(context, 3) ?? findCrate(context, 1);

function packNewFood(context: CrateContext, events?: readonly GameEvent[]): void {
  for (const food of newFood(context.game, events)) pack(context, food, anyCrate(context));
}

/** Where a crate went depended on how the player had steered. */
export const crates1: EarlierVersion<{ crates: Crate[] }, 'crate' | 'mark'> = {
  version: 1,
  tiles: { crate: { solid: true }, mark: {} },
  setup: packNewFood,
  steer(context, player, direction) {
    const pushed = crateAhead(context, player, direction);
    if (pushed) push(context, pushed, () => anyCrate(context));
  },
  afterTick(context, events) {
    clearCrates(context, (cell) =>
      events.some(
        (event) => (event.type === 'eat' || event.type === 'expire') && isSame(event.cell, cell),
      ),
    );
    packNewFood(context, events);
  },
};
