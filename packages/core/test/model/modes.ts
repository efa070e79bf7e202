// "Modes" in docs/core.md. The view has only what the modes of the tests read.
import type { Cell, Direction, GameView, ModeContext } from '@snake/core';
import { apply } from './edit.js';
import { drawCell } from './food.js';
import { place } from './grid.js';
import { safeMoves } from './judge.js';
import { Stream } from './random.js';
import type { Model } from './state.js';

function viewOf(model: Model) {
  return {
    cols: model.grid.cols,
    rows: model.grid.rows,
    tick: model.tick,
    options: model.options,
    get food() {
      return model.food;
    },
    get snakes() {
      return model.snakes.map(({ body }) => ({ head: place(body[0]) }));
    },
    cellAt: (x: number, y: number) => model.cellAt({ x, y }),
    neighbor(cell: Cell, direction: Direction) {
      const next = model.grid.twin(cell) ? undefined : model.grid.target(cell, direction);
      return next && model.grid.has(next) ? next : undefined;
    },
    tileAt: (x: number, y: number) => model.tileAt({ x, y }),
    safeMoves: (player: number) => safeMoves(model, player),
  };
}

export function contextOf(model: Model, run: Model['runs'][0]): ModeContext {
  const open = () => new Stream(`${run.mode.name}@${model.options.seed}`, run.streams++);
  return {
    game: viewOf(model) as unknown as GameView,
    state: run.state,
    random: (bound) => open().below(bound),
    freeCell: (filter) =>
      model.freeCells().length > 0 ? drawCell(model, open(), filter) : undefined,
    edit: (change) => apply(model, change, open),
    emit: (name, data) => model.raise({ type: 'mode', mode: run.mode.name, name, data }),
  };
}
