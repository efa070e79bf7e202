import { list, oneOf, record, whole, type Check } from '../../check/checks.js';
import { refuse } from '../../check/error.js';
import { PER_EDIT } from '../../meter/prices.js';
import { checkGrowth, checkPoints, checkReason, checkTickMs } from '../../options/schema.js';
import type { Edit } from '../../types/edit.js';
import type { Cell } from '../../types/geometry.js';
import type { Rules } from '../state/rules.js';
import type { World } from '../state/world.js';

/** The longest body that an edit may give, so that a replay can hold it. */
export const MAX_PLACED_LENGTH = 100_000;

type CheckEdit = (change: unknown) => Edit;

function createCheck({ rules: { options, tileKinds }, snakes }: World): CheckEdit {
  // An edit's `player` is a place in `game.snakes`, so it can name a twin.
  const snake = { player: whole(0, snakes.length - 1) };
  const kind = oneOf(options.foodKinds.map((food) => food.kind));
  const tile: Check<unknown> = (name, path) =>
    name === null || tileKinds.has(name as string)
      ? name
      : tileKinds.size
        ? oneOf([...tileKinds.keys()])(name, path)
        : refuse(path, `${JSON.stringify(name)} is unknown: no mode of this game has tiles`);
  const winner: Check<unknown> = (player, path) =>
    player === null ? player : whole(0, options.players - 1)(player, path);
  const x = whole(0, options.cols - 1);
  const y = whole(0, options.rows - 1);
  // Only x and y are read, so a food or a segment can stand for its cell.
  const cell: Check<Cell> = (value, path) => ({
    x: x((value as Cell | undefined)?.x, `${path}.x`),
    y: y((value as Cell).y, `${path}.y`),
  });

  const shape = (required: object, optional?: object): CheckEdit =>
    record(
      { type: String, ...required, ...optional },
      Object.keys(required).length + 1,
      'edit',
    ) as CheckEdit;
  const checks: Record<Edit['type'], CheckEdit> = {
    'add-food': shape({}, { kind, cell }),
    'add-wall': shape({}, { cell }),
    'remove-food': shape({ cell }),
    'remove-wall': shape({ cell }),
    'move-food': shape({ from: cell, to: cell }),
    'set-tile': shape({ cell, tile }),
    grow: shape({ by: checkGrowth }, snake),
    score: shape({ by: checkPoints }, snake),
    reverse: shape({}, snake),
    kill: shape({ reason: checkReason }, snake),
    'place-snake': shape({ body: list(cell, 1, MAX_PLACED_LENGTH) }, snake),
    end: shape({ status: oneOf(['won', 'over']), reason: checkReason }, { winner }),
    'set-tick': shape({ tickMs: checkTickMs }),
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

const checks = new WeakMap<Rules, CheckEdit>();

/** The border where an outside edit becomes a trusted one. */
export function checkEdit(world: World, change: unknown): Edit {
  let check = checks.get(world.rules);
  if (!check) checks.set(world.rules, (check = createCheck(world)));
  world.meter.spend(PER_EDIT);
  return check(change);
}
