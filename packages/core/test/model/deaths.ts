// "Endings" in docs/rules.md.
import type { Cell, Reason } from '@snake/core';
import { place } from './grid.js';
import { findPlaces, giveBody } from './respawn.js';
import type { Model, Snake } from './state.js';

export type Crash = [Snake, Reason, Cell?];

function die(model: Model, crashes: Crash[]): void {
  for (const [snake, reason, cell = place(snake.body[0])] of crashes) {
    Object.assign(snake, {
      alive: false,
      lives: 0,
      death: reason,
      waiting: [],
      vacated: undefined,
      previousHead: snake.body[0],
    });
    model.dead.push(snake);
    model.raise({ type: 'die', player: model.snakes.indexOf(snake), cell, reason });
  }
  if (model.living.length > 0) for (const snake of model.dead) snake.onBoard = false;
  model.findFloor();
}

/** Returns the crashes of those that have a life to spare. */
export function kill(model: Model, crashes: Crash[]): Crash[] {
  const ofTwins = model.living
    .filter((snake) => !crashes.some(([other]) => other === snake))
    .flatMap((snake) =>
      crashes
        .filter(([{ player }]) => player === snake.player)
        .map(([, reason]): Crash => [snake, reason]),
    );
  const all = [...crashes, ...ofTwins];
  die(
    model,
    all.filter(([snake]) => snake.lives === 1),
  );
  return all.filter(([snake]) => snake.alive);
}

export function respawn(model: Model, crashes: Crash[]): void {
  const snakes = crashes.map(([snake]) => snake);
  for (const snake of snakes) snake.onBoard = false;
  const places = findPlaces(model, snakes);
  for (const snake of snakes) snake.onBoard = true;
  const hasRoom = ([{ player }]: Crash) =>
    snakes.every((snake) => snake.player !== player || places.has(snake));
  for (const [snake, reason, cell = place(snake.body[0])] of crashes.filter(hasRoom)) {
    giveBody(snake, places.get(snake)!.body);
    Object.assign(snake, { owed: 0, lives: snake.lives - 1, bornAt: model.tick });
    model.raise({
      type: 'respawn',
      player: model.snakes.indexOf(snake),
      cell,
      reason,
      lives: snake.lives,
    });
  }
  die(
    model,
    crashes.filter((crash) => !hasRoom(crash)),
  );
}

const precedence = ['head-on', 'snake', 'self', 'wall', 'poison', 'starved'];

function firstReason(dead: Snake[]): Reason {
  const reasons = dead.map((snake) => snake.death!);
  return [...precedence, ...reasons.toSorted()].find((reason) => reasons.includes(reason))!;
}

const livingPlayers = (model: Model) => model.living.filter((snake) => model.lead(snake) === snake);

function end(model: Model, status: 'over' | 'won', reason: Reason, named?: number | null): void {
  model.status = status;
  const rank = (snake: Snake) => (model.options.scoring === 'pace' ? snake.eaten : snake.points);
  const best = livingPlayers(model).filter((a, _, all) => all.every((b) => rank(a) >= rank(b)));
  const loneLoss = model.options.players === 1 && status === 'over';
  const leader = best.length === 1 && !loneLoss ? best[0].player : null;
  const winner = named === undefined ? leader : named;
  model.result = { reason, winner };
  model.raise({ type: 'end', reason, winner });
}

export function endByEditOrDeath(model: Model): void {
  const named = [model.options.endWith ?? []].flat();
  const { dead, ending } = model;
  if (ending) end(model, ending.status, ending.reason, ending.winner);
  else if (named.length > 0 && named.every((player) => !model.snakes[player].alive)) {
    end(model, 'over', firstReason(dead.filter(({ player }) => named.includes(player))));
  } else if (dead.length > 0 && livingPlayers(model).length < 2)
    end(model, 'over', firstReason(dead));
}

export function endByGoal(model: Model): void {
  const { targetScore = Infinity, maxTicks, maxMs = Infinity } = model.options;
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
  else if (model.tick === maxTicks || model.elapsedMs >= maxMs) end(model, 'over', 'time');
}
