// "Endings" in docs/rules.md.
import type { Cell, Reason } from '@snake/core';
import { place } from './grid.js';
import type { Model, Snake } from './state.js';

export function kill(model: Model, deaths: [Snake, Reason, Cell?][]): void {
  const die = (snake: Snake, reason: Reason, cell = place(snake.body[0])) => {
    Object.assign(snake, {
      alive: false,
      death: reason,
      waiting: [],
      vacated: undefined,
      previousHead: snake.body[0],
    });
    model.dead.push(snake);
    model.raise({ type: 'die', player: model.snakes.indexOf(snake), cell, reason });
  };
  for (const death of deaths) die(...death);
  for (const snake of model.living) {
    const twin = deaths.find(([other]) => other.player === snake.player);
    if (twin) die(snake, twin[1]);
  }
  if (model.living.length > 0) for (const snake of model.dead) snake.onBoard = false;
  model.findFloor();
}

const precedence = ['head-on', 'snake', 'self', 'wall', 'poison', 'starved'];

function firstReason(dead: Snake[]): Reason {
  const reasons = dead.map((snake) => snake.death!);
  return [...precedence, ...reasons.toSorted()].find((reason) => reasons.includes(reason))!;
}

const livingPlayers = (model: Model) => model.living.filter((snake) => model.lead(snake) === snake);

function end(model: Model, status: 'over' | 'won', reason: Reason): void {
  model.status = status;
  const rank = (snake: Snake) => (model.options.scoring === 'pace' ? snake.eaten : snake.points);
  const best = livingPlayers(model).filter((a, _, all) => all.every((b) => rank(a) >= rank(b)));
  const loneLoss = model.options.players === 1 && status === 'over';
  const winner = best.length === 1 && !loneLoss ? best[0].player : null;
  model.result = { reason, winner };
  model.raise({ type: 'end', reason, winner });
}

export function endByDeath(model: Model): void {
  const named = [model.options.endWith ?? []].flat();
  const { dead } = model;
  if (named.length > 0 && named.every((player) => !model.snakes[player].alive)) {
    end(model, 'over', firstReason(dead.filter(({ player }) => named.includes(player))));
  } else if (dead.length > 0 && livingPlayers(model).length < 2)
    end(model, 'over', firstReason(dead));
}

export function endByGoal(model: Model): void {
  const { targetScore = Infinity, maxTicks } = model.options;
  const length = model.living.reduce((sum, { body }) => sum + body.length, 0);
  const isShort =
    model.runs.some(({ mode }) => mode.overlaps) &&
    model.floor.some((cell) => !model.isSolid(cell) && !model.snakeAt(cell));
  if (model.living.some((snake) => snake.points >= targetScore)) end(model, 'won', 'target');
  else if (
    !isShort &&
    length >= model.floor.filter((cell) => !model.isSolid(cell) || model.isTemporary(cell)).length
  )
    end(model, 'won', 'filled');
  else if (model.tick === maxTicks) end(model, 'over', 'time');
}
