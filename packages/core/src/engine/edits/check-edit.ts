import { list, oneOf, record, whole, type Check } from '../../check/checks.js';
import { refuse } from '../../check/error.js';
import { PER_EDIT } from '../../meter/prices.js';
import { checkGrowth, checkPoints, checkReason, checkTickMs } from '../../options/schema.js';
import type { Edit } from '../../types/edit.js';
import type { Cell } from '../../types/geometry.js';
import type { World } from '../state/world.js';

/** The longest body that an edit may give, so that a replay can hold it. */
export const MAX_PLACED_LENGTH = 100_000;

type CheckEdit = (change: unknown) => Edit;

function createCheck({ rules: { options, tileKinds }, snakes }: World): CheckEdit {
  // An edit's `player` is a place in `game.snakes`, so it can name a twin.
  const player = whole(0, snakes.length - 1);
  const kind = oneOf(options.foodKinds.map((food) => food.kind));
  const tile: Check<unknown> = (name, path) =>
    name === null || tileKinds.has(name as string)
      ? name
      : tileKinds.size
        ? oneOf([...tileKinds.keys()])(name, path)
        : refuse(path, `${JSON.stringify(name)} is unknown: no mode of this game has tiles`);
  const winner: Check<unknown> = (value, path) =>
    value === null ? value : whole(0, options.players - 1)(value, path);
  const x = whole(0, options.cols - 1);
  const y = whole(0, options.rows - 1);
  // Only x and y are read, so a food or a segment can stand for its cell.
  const cell: Check<Cell> = (value, path) => ({
    x: x((value as Cell | undefined)?.x, `${path}.x`),
    y: y((value as Cell).y, `${path}.y`),
  });

  const shape = (required: number, fields: object): CheckEdit =>
    record({ type: String, ...fields }, 1 + required, 'edit') as CheckEdit;
  const checks: Record<Edit['type'], CheckEdit> = {
    'add-food': shape(0, { kind, cell }),
    'add-wall': shape(0, { cell }),
    'remove-food': shape(1, { cell }),
    'remove-wall': shape(1, { cell }),
    'move-food': shape(2, { from: cell, to: cell }),
    'set-tile': shape(2, { cell, tile }),
    grow: shape(1, { by: checkGrowth, player }),
    score: shape(1, { by: checkPoints, player }),
    reverse: shape(0, { player }),
    kill: shape(1, { reason: checkReason, player }),
    'place-snake': shape(1, { body: list(cell, 1, MAX_PLACED_LENGTH), player }),
    end: shape(2, { status: oneOf(['won', 'over']), reason: checkReason, winner }),
    'set-tick': shape(1, { tickMs: checkTickMs }),
  };
  const type = oneOf(Object.keys(checks) as Edit['type'][]);
  return (change) => {
    const edit = change as Edit | undefined;
    // A mode may lay several tiles on every tick, so an edit with just the right keys is spared the walk through them.
    if (edit?.type === 'set-tile' && Object.keys(edit).length === 3) {
      return {
        type: edit.type,
        cell: cell(edit.cell, 'cell'),
        tile: tile(edit.tile, 'tile') as string,
      };
    }
    return checks[type(edit?.type, 'type')](edit);
  };
}

/** The border where an outside edit becomes a trusted one. */
export function checkEdit(world: World, change: unknown): Edit {
  world.meter.spend(PER_EDIT);
  return (world.rules.checkEdit ??= createCheck(world))(change);
}
