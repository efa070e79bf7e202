// What the page hears of a tick, whoever played it.
import { encodeReplay, type GameEvent } from '@snake/core';
import type { Change } from '../change.js';
import { driverOf } from '../state.js';

/** How long a player who was still steering at the end is left to read the card. */
const READING_MS = 1500;

export function tellTick(
  { state, tell }: Change,
  tick: number,
  events: readonly GameEvent[],
): void {
  const { snakes } = driverOf(state).game;
  for (const event of events) {
    if (event.type === 'level') tell({ type: 'snake-level', detail: event });
    if (event.type === 'eat') {
      tell({ type: 'snake-eat', detail: { ...event, score: snakes[event.player]?.score ?? 0 } });
    }
  }
  tell({ type: 'snake-tick', detail: { tick, events } });
}

/** Keeps a press that was meant for the last move from wiping the result. */
function guardResult({ state, now }: Change): void {
  const { guardMs, lingerMs } = state.settings;
  const { seats, game, allows } = driverOf(state);
  if (!allows.steering) return;
  const isSurprise = seats.length > 1 || seats.some((player) => game.snakes[player]?.alive);
  const steeringMs = Math.max(guardMs, isSurprise ? lingerMs + READING_MS : 0);
  state.deafUntil = { any: now() + guardMs, steering: now() + steeringMs };
}

export function tellEnd(change: Change): void {
  const { state, scores, tell } = change;
  const { storage } = state.settings;
  const driver = driverOf(state);
  const { game, allows, fairness } = driver;
  if (!game.result) return;
  const isBest = allows.record && !!fairness && scores.record(storage, game);
  const best = scores.read(storage, game);
  if (driver === state.own) Object.assign(state, { best, isBest });
  state.isUnclaimed = state.isGettingReady = false;
  guardResult(change);
  tell({
    type: 'snake-end',
    detail: {
      ...game.result,
      status: game.status as 'over' | 'won',
      score: game.score,
      scores: game.snakes.map(({ score }) => score),
      best: best?.score ?? 0,
      isBest,
      seed: game.seed,
      ticks: game.tick,
      elapsedMs: game.elapsedMs,
      replay: encodeReplay(game),
      unaided: fairness === 'unaided',
    },
  });
}
