import { directions } from '../../index.js';
import type { GameView, SnakeView } from '../../types/game.js';
import type { Cell, Direction } from '../../types/geometry.js';
import { exitOf, placeOf, type Atlas, type Lanes, type Place } from './lanes.js';
import { findMerge } from './merge.js';
import { findRoute } from './route.js';
import { leavesNoPocket, tour } from './tour.js';
import { Trail } from './trail.js';

/** The places that a snake will go through. It holds until the food changes. */
export interface Plan {
  readonly lanes: Lanes;
  /** The tick on which it was made. */
  readonly tick: number;
  /** The snake's length. */
  readonly length: number;
  /** The body on that tick, tail first, and then the moves. */
  readonly places: readonly Place[];
}

export const toPlace = (lanes: Lanes, { x, y }: Cell): Place => placeOf(lanes, y * lanes.cols + x);

function isInLanes(game: GameView, snake: SnakeView, { lanes, body }: Trail): boolean {
  const leadsTo = (from: Place, to: Place | undefined): boolean =>
    exitOf(lanes, from, 0) === to || exitOf(lanes, from, 1) === to;
  const head = toPlace(lanes, snake.head);
  if (body.length > 1) {
    return (
      body[0] !== head && body.every((place, i) => place === head || leadsTo(place, body[i + 1]))
    );
  }
  // A lone head is in any lanes that cannot ask it to turn right round.
  const back = directions[directions.indexOf(snake.direction) ^ 2] as Direction;
  const behind = game.neighbor(snake.head, back);
  return !behind || !leadsTo(head, toPlace(lanes, behind));
}

/** Plans the way to a food, or else into the lanes. It reads nothing but the game as it stands. */
export function makePlan(game: GameView, snake: SnakeView, atlas: Atlas): Plan | undefined {
  const { solidTail } = game.options;
  const cells = snake.body().reverse();
  const trailIn = (lanes: Lanes): Trail =>
    new Trail(
      lanes,
      cells.map((cell) => toPlace(lanes, cell)),
      solidTail,
    );
  const foodIn = (lanes: Lanes): Set<Place> =>
    new Set(game.food.map((food) => toPlace(lanes, food)));
  const planOf = ({ lanes, body }: Trail, moves: readonly Place[]): Plan => ({
    lanes,
    tick: game.tick,
    length: body.length,
    places: body.concat(moves),
  });

  // A body can lie in several layouts, and with a solid tail not all of them need be safe.
  let chosen: Trail | undefined;
  for (const lanes of atlas) {
    const trail = trailIn(lanes);
    if (!isInLanes(game, snake, trail)) continue;
    chosen = trail;
    if (!solidTail || leavesNoPocket(lanes, trail.body)) break;
  }
  if (chosen) {
    const route = findRoute(chosen, foodIn(chosen.lanes));
    if (route) return planOf(chosen, route);
    const lap = tour(chosen.lanes, chosen.body);
    return planOf(chosen, lap.concat(lap));
  }

  for (const lanes of atlas) {
    const trail = trailIn(lanes);
    const moves = findMerge(trail, foodIn(lanes));
    if (moves) return planOf(trail, moves);
  }
  return undefined;
}

/** The move into a place. Where that is two cells, it picks the one with food only if it is safe. */
export function steer(
  game: GameView,
  { head, length }: SnakeView,
  lanes: Lanes,
  place: Place,
): Direction {
  const { cols, spare, twin } = lanes;
  const holds = (cell: number) => game.cellAt(cell % cols, Math.floor(cell / cols));
  let to = place;
  if (place === twin) {
    const [food, other] = holds(spare) === 'food' ? [spare, twin] : [twin, spare];
    // A bite beside the tail would leave the head with no way out, unless it is the last.
    to = holds(other) !== 'snake' || length === lanes.size ? food : other;
  }
  const step = to - (head.y * cols + head.x);
  return directions[[-cols, 1, cols, -1].indexOf(step)] as Direction;
}
