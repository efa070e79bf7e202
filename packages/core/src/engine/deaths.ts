import { NOWHERE, toCell } from '../board/board.js';
import type { Reason } from '../types/events.js';
import { emit, NEVER, tickInPlay, type Due, type Engine } from './engine.js';
import { followHeads } from './floor.js';
import { linksOf, NO_TURN, spotOf, vacate, type Snake } from './snake.js';
import { livingOf } from './world.js';

function die(engine: Engine, snake: Snake, reason: Reason, spot = snake.head): void {
  const cell = toCell(engine.world.board, spot);
  emit(engine, { type: 'die', tick: tickInPlay(engine), player: snake.index, cell, reason });
  snake.death = reason;
  snake.nextTurn = snake.laterTurn = NO_TURN;
  snake.vacated = NOWHERE;
  (engine.dead ??= []).push(snake);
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
    for (const link of linksOf(snake)) vacate(world.board, snake, spotOf(link));
    world.uncovered += snake.length;
    snake.isBuried = true;
  }
  followHeads(engine);
}

export function kill(engine: Engine, snake: Snake, reason: Reason): void {
  die(engine, snake, reason);
  clearAway(engine);
}

function carryOutFates(engine: Engine): void {
  for (const snake of engine.world.living) {
    const { fate, head, target } = snake;
    if (fate !== undefined) die(engine, snake, fate, fate === 'starved' ? head : target);
  }
  clearAway(engine);
}

/** Kills the snakes that were judged to die. */
export function bury(engine: Engine): Due {
  if (engine.world.living.some((snake) => snake.fate !== undefined)) carryOutFates(engine);
  return NEVER;
}
