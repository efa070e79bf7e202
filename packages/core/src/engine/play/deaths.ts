import { NOWHERE, toCell } from '../../board/board.js';
import type { Reason } from '../../types/events.js';
import { followHeads } from '../cells/floor.js';
import { emit, tickInPlay, type Engine } from '../state/engine.js';
import { NO_TURN, spotsOf, vacate, type Snake } from '../state/snake.js';
import { livingOf } from '../state/world.js';

function die(engine: Engine, snake: Snake, reason: Reason, spot = snake.head): void {
  const cell = toCell(engine.world.board, spot);
  emit(engine, { type: 'die', tick: tickInPlay(engine), player: snake.index, cell, reason });
  snake.death = reason;
  snake.nextTurn = snake.laterTurn = NO_TURN;
  snake.vacated = NOWHERE;
}

/** The dead take their twins with them, and leave the board. With nobody left, it stays as it was. */
function clearAway(engine: Engine): void {
  const { world } = engine;
  const before = world.living;
  for (const snake of before) {
    const reason = before.find(({ player, death }) => player === snake.player && death)?.death;
    if (reason && !snake.death) die(engine, snake, reason);
  }
  world.living = livingOf(before);
  if (!world.living.length) return;
  for (const snake of before) {
    if (!snake.death) continue;
    for (const spot of spotsOf(snake)) vacate(world.board, snake, spot);
    world.uncovered += snake.length;
    snake.isBuried = true;
  }
  followHeads(world);
}

export function kill(engine: Engine, snake: Snake, reason: Reason): void {
  die(engine, snake, reason);
  clearAway(engine);
}

const isDoomed = ({ fate }: Snake): boolean => !!fate;

/** Kills the snakes that were judged to die. */
export function bury(engine: Engine): void {
  const { living } = engine.world;
  if (!living.some(isDoomed)) return;
  for (const snake of living) {
    const { fate, head, target } = snake;
    if (fate) die(engine, snake, fate, fate === 'starved' ? head : target);
  }
  clearAway(engine);
}
