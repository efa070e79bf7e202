import { findSpots, type Spot } from '../../board/board.js';
import { BODIES, OUT_OF_REACH, SOLID } from '../../board/content.js';
import { isInReach } from '../../board/reach.js';
import { endingPlayers } from '../../options/draft.js';
import type { Reason } from '../../types/events.js';
import { emit } from '../state/events.js';
import type { Snake } from '../state/snake.js';
import type { Ending, World } from '../state/world.js';

/** Which death names the ending when snakes die together, so that their order cannot matter. */
const DEATHS: readonly Reason[] = ['head-on', 'snake', 'self', 'wall', 'poison', 'starved'];

function causeOf(snakes: readonly Snake[]): Reason | undefined {
  // The living sort last.
  const reasons = snakes.map(({ death }) => death).sort();
  return DEATHS.find((death) => reasons.includes(death)) ?? reasons[0];
}

const contenders = ({ living }: World): Snake[] =>
  living.filter(({ index, player }) => index === player);

/** The living player that is ahead of all others. A pace score does not rank, so foods do. */
function leader(world: World): number | null {
  const rank = (snake: Snake): number =>
    world.rules.options.scoring === 'pace' ? snake.eaten : snake.points;
  const isAhead = (snake: Snake, _: number, all: Snake[]): boolean =>
    all.every((rival) => rival === snake || rank(rival) < rank(snake));
  return contenders(world).find(isAhead)?.player ?? null;
}

/** The cells of the floor that a solid tile holds for now. `uncovered` leaves them out. */
function roomUnderTiles(world: World): number {
  const { tiles, rules } = world;
  const isRoom = ([spot, name]: [Spot, string]): boolean =>
    isInReach(world, spot) &&
    rules.modes.some(({ tiles: kinds }) => kinds?.[name]?.solid && kinds[name].temporary);
  return [...tiles].filter(isRoom).length;
}

const showsFloor = (world: World): boolean =>
  findSpots(world, (content) => !(content & (BODIES | SOLID | OUT_OF_REACH))).length > 0;

const isFilled = (world: World): boolean =>
  world.uncovered <= 0 &&
  world.uncovered + roomUnderTiles(world) <= 0 &&
  !(world.rules.overlaps && showsFloor(world));

function end(world: World, ending: Ending): void {
  const { status, reason } = ending;
  const { winner = status === 'won' || world.rules.players > 1 ? leader(world) : null } = ending;
  world.status = status;
  world.result = Object.freeze({ reason, winner });
  emit(world, { type: 'end', tick: world.tick, reason, winner });
}

/** Ends the game if an edit has asked for that, or the deaths among these snakes call for it. */
export function endEarly(world: World, snakes: readonly Snake[]): void {
  const named = endingPlayers(world.rules.options);
  const isNamed = ({ player }: Snake): boolean => named.includes(player);
  const reason =
    causeOf(world.living.some(isNamed) ? [] : snakes.filter(isNamed)) ??
    (contenders(world).length < 2 && causeOf(snakes));
  const ending = world.ending ?? (reason && { status: 'over', reason });
  if (ending) end(world, ending);
}

const hasReached = ({ living }: World, score: number): boolean =>
  living.some(({ points }) => points >= score);

/**
 * Ends the game if an edit has asked for that, if snakes that were alive have died, or if it has
 * reached its target, its floor's size or its time.
 */
export function decideEnd(world: World, wereAlive: readonly Snake[]): void {
  const { targetScore, maxTicks, maxMs } = world.rules.options;
  if (world.ending || wereAlive !== world.living) endEarly(world, wereAlive);
  if (world.result) return;
  if (targetScore && hasReached(world, targetScore))
    end(world, { status: 'won', reason: 'target' });
  else if (isFilled(world)) end(world, { status: 'won', reason: 'filled' });
  else if (world.tick === maxTicks || (maxMs && world.elapsedMs >= maxMs))
    end(world, { status: 'over', reason: 'time' });
}
