// "Edits" in docs/core.md.
import type { Cell, Edit, Segment } from '@snake/core';
import { endByEditOrDeath, kill, respawn } from './deaths.js';
import { add, drawCell, take } from './food.js';
import { clockwise, place, rotated, same, steps } from './grid.js';
import type { Stream } from './random.js';
import { giveBody } from './respawn.js';
import type { Model, Snake } from './state.js';
import { payDebt } from './tick.js';

function refuseUnless(allowed: boolean): void {
  if (!allowed) throw new Error('This edit cannot be made');
}

/** What is refused whatever the state of the game. */
function checkNames({ runs, options }: Model, edit: Edit): void {
  if (edit.type === 'end') refuseUnless((edit.winner ?? 0) < options.players);
  if (edit.type === 'set-tile' && edit.tile)
    refuseUnless(runs.some(({ mode }) => mode.tiles?.[edit.tile!]));
}

function reverse(snake: Snake): void {
  const { body } = snake;
  giveBody(
    snake,
    body
      .map((part, i) => ({ ...part, direction: rotated(body[Math.max(0, i - 1)].direction, 2) }))
      .reverse(),
  );
}

const wayBetween = ({ grid }: Model, from: Cell, to: Cell) =>
  clockwise.find((way) => same({ x: from.x + steps[way][0], y: from.y + steps[way][1] }, to)) ??
  clockwise.find((way) => same(grid.target(from, way), to));

function placeSnake(model: Model, snake: Snake, cells: readonly Cell[]): void {
  const others = model.living.filter((other) => other !== snake).flatMap(({ body }) => body);
  const body: Segment[] = [];
  for (const [i, cell] of cells.entries()) {
    refuseUnless(!['wall', 'portal'].includes(model.cellAt(cell)));
    refuseUnless(![...others, ...body].some((other) => same(other, cell)));
    const direction = cells[i + 1]
      ? wayBetween(model, cells[i + 1], cell)
      : (body.at(-1) ?? snake).direction;
    refuseUnless(!!direction);
    body.push({ ...place(cell), direction: direction! });
  }
  for (const cell of body.toReversed()) if (model.foodAt(cell)) take(model, cell);
  giveBody(snake, body);
  snake.wasPlaced = true;
}

function change(model: Model, edit: Edit, open: () => Stream): Edit | undefined {
  switch (edit.type) {
    case 'add-food':
    case 'add-wall': {
      if (!edit.cell && model.freeCells().length === 0) return undefined;
      const cell = edit.cell ?? drawCell(model, open());
      refuseUnless(model.contentAt(cell) === 'empty');
      model.touch(cell);
      if (edit.type === 'add-wall') model.grid.walls[cell.y][cell.x] = true;
      else add(model, model.kindOf(edit) ?? model.options.foodKinds[0], cell);
      return { ...edit, cell };
    }
    case 'remove-food':
      refuseUnless(model.contentAt(edit.cell) === 'food');
      take(model, edit.cell);
      return edit;
    case 'move-food':
      refuseUnless(model.contentAt(edit.from) === 'food' && model.contentAt(edit.to) === 'empty');
      model.food = model.food.map((food) =>
        same(food, edit.from) ? { ...food, ...edit.to } : food,
      );
      model.touch(edit.from);
      model.touch(edit.to);
      return edit;
    case 'remove-wall':
      refuseUnless(model.grid.has(edit.cell) && model.contentAt(edit.cell) === 'wall');
      model.grid.walls[edit.cell.y][edit.cell.x] = false;
      model.touch(edit.cell);
      return edit;
    case 'set-tile': {
      const { cell, tile } = edit;
      if ((model.tileAt(cell) ?? null) !== tile) model.touch(cell);
      model.tiles = model.tiles.filter((other) => !same(other, cell));
      if (tile) model.tiles.push({ ...place(cell), name: tile });
      return edit;
    }
    case 'end':
      return model.ending ? undefined : (model.ending = edit);
    case 'set-tick':
      model.tickMs = edit.tickMs;
      return edit;
  }
  const snake = model.snakes[edit.player ?? 0];
  if (!snake.alive) return undefined;
  refuseUnless(edit.type !== 'score' || model.options.scoring === 'points');
  if (edit.type === 'score') model.lead(snake).points += edit.by;
  if (edit.type === 'grow') snake.owed += edit.by;
  if (edit.type === 'reverse') reverse(snake);
  if (edit.type === 'kill') respawn(model, kill(model, [[snake, edit.reason]]));
  if (edit.type === 'place-snake') placeSnake(model, snake, edit.body);
  payDebt(snake);
  return edit;
}

/** A mode's edit, which counts only if it changes a wall or a solid tile. */
export function apply(model: Model, edit: Edit, open: () => Stream): Edit | undefined {
  const barriers = () =>
    JSON.stringify([
      model.grid.walls,
      model.grid.cells.map((cell) => model.isSolid(cell) && model.tileAt(cell)),
    ]);
  checkNames(model, edit);
  const before = barriers();
  const applied = change(model, edit, open);
  if (barriers() !== before) model.edits++;
  model.findFloor();
  return applied;
}

/** A host's edit. */
export function edit(model: Model, edit: Edit): Edit | undefined {
  checkNames(model, edit);
  if (model.result) return undefined;
  model.events = [];
  model.dead = [];
  const applied = change(model, edit, model.openStream);
  if (applied) Object.assign(model, { edits: model.edits + 1, edited: true });
  model.findFloor();
  endByEditOrDeath(model);
  return applied;
}
