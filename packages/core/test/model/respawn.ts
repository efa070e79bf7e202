// "Lives" in docs/rules.md and docs/formats.md.
import type { Cell, Direction, Segment } from '@snake/core';
import { distance, rotated, same, steps } from './grid.js';
import type { Model, Snake } from './state.js';

export interface Place {
  /** Head first. */
  body: Segment[];
  ahead: Cell[];
}

function placeAt(model: Model, { x, y }: Cell, direction: Direction): Place {
  const [dx, dy] = steps[direction];
  const at = (by: number) => ({ x: x + dx * by, y: y + dy * by, direction });
  const body = Array.from({ length: model.options.length }, (_, i) => at(-i));
  return { body, ahead: [1, 2, 3].map(at) };
}

/** Where each of some snakes can come back. They must be off the board. */
export function findPlaces(model: Model, snakes: Snake[]): Map<Snake, Place> {
  const { grid, isMirrored } = model;
  const places = new Map<Snake, Place>();
  const twinOf = (snake: Snake) =>
    model.snakes.find((s) => s !== snake && s.player === snake.player)!;
  const opposite = ({ x, y }: Cell) => ({ x: grid.cols - 1 - x, y: grid.rows - 1 - y });
  const mirrored = ({ body: [head] }: Place) =>
    placeAt(model, opposite(head), rotated(head.direction, 2));
  const halfOf = ({ x, y }: Cell) => (y * grid.cols + x) * 2 < grid.cells.length - 1;

  function isClear({ body, ahead }: Place, takesTiles = false): boolean {
    const isOpen = (cell: Cell) =>
      model.isFloor(cell) &&
      ['empty', 'food'].includes(model.cellAt(cell)) &&
      (takesTiles || !model.tileAt(cell));
    return (
      body.every((cell) => isOpen(cell) && !model.foodAt(cell)) &&
      ahead.every((cell) => isOpen(cell) && !model.kindOf(model.foodAt(cell))?.deadly)
    );
  }

  for (const snake of snakes) {
    if (isClear(snake.start) && (!isMirrored || isClear(twinOf(snake).start)))
      places.set(snake, snake.start);
  }
  for (const takesTiles of [false, true]) {
    for (const snake of grid.cells.flatMap((cell) =>
      snakes.filter(({ start }) => same(start.body[0], cell)),
    )) {
      if (places.has(snake)) continue;
      const [origin] = snake.start.body;
      const cellsOf = ({ body, ahead }: Place) => [...body, ...ahead];
      const taken = [...places.values()].flatMap(cellsOf);
      const suitsTwin = (place: Place) =>
        isClear(mirrored(place), takesTiles) &&
        cellsOf(place).every((cell) => halfOf(cell) === halfOf(origin));
      const place = grid.cells
        .toSorted((a, b) => distance(a, origin) - distance(b, origin))
        .flatMap((cell) =>
          [0, 1, 2, 3].map((by) => placeAt(model, cell, rotated(origin.direction, by))),
        )
        .find(
          (place) =>
            isClear(place, takesTiles) &&
            !cellsOf(place).some((cell) => taken.some((other) => same(cell, other))) &&
            (!isMirrored || suitsTwin(place)),
        );
      if (place) places.set(snake, place);
      if (place && isMirrored) places.set(twinOf(snake), mirrored(place));
    }
  }
  return places;
}

export function giveBody(snake: Snake, body: Segment[]): void {
  Object.assign(snake, {
    body: [...body],
    direction: body[0].direction,
    waiting: [],
    previousHead: body[0],
    vacated: undefined,
  });
}
