// "Rules of your own" in docs/core.md.
import type { Edit } from '@snake/core';
import { drawCell, put, take } from './food.js';
import type { Model } from './state.js';
import { payDebt } from './tick.js';

function refuseUnless(allowed: boolean): void {
  if (!allowed) throw new Error('This edit cannot be made');
}

function apply(model: Model, change: Edit): Edit | undefined {
  switch (change.type) {
    case 'add-food':
    case 'add-wall': {
      if (!change.cell && model.freeCells().length === 0) return undefined;
      const cell = change.cell ?? drawCell(model, model.openStream());
      refuseUnless(model.cellAt(cell) === 'empty');
      if (change.type === 'add-wall') model.grid.walls[cell.y][cell.x] = true;
      else put(model, model.kindOf(change) ?? model.options.foodKinds[0], cell);
      return { ...change, cell };
    }
    case 'remove-food':
      refuseUnless(model.cellAt(change.cell) === 'food');
      take(model, change.cell);
      return change;
    case 'remove-wall':
      refuseUnless(model.grid.has(change.cell) && model.cellAt(change.cell) === 'wall');
      model.grid.walls[change.cell.y][change.cell.x] = false;
      return change;
    case 'grow':
    case 'score': {
      const snake = model.snakes[change.player ?? 0];
      if (!snake.alive) return undefined;
      refuseUnless(change.type === 'grow' || model.options.scoring === 'points');
      snake[change.type === 'grow' ? 'owed' : 'points'] += change.by;
      payDebt(snake);
      return change;
    }
    case 'set-tick':
      model.tickMs = change.tickMs;
      return change;
  }
}

export function edit(model: Model, change: Edit): Edit | undefined {
  if (model.result) return undefined;
  model.events = [];
  const applied = apply(model, change);
  if (applied) model.edits++;
  model.findFloor();
  return applied;
}
