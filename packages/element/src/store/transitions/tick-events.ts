// What the page hears of a tick, whoever played it.
import type { GameEvent } from '@snake/core';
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
    if (event.type === 'mode') {
      const { mode, name, data } = event;
      tell({ type: 'snake-mode', detail: { tick: event.tick, mode, name, data } });
    }
    if (event.type === 'eat') {
      // A twin eats for its player.
      const { player = 0, score = 0 } = snakes[event.player] ?? {};
      tell({ type: 'snake-eat', detail: { ...event, player, score } });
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
      scores: game.snakes.slice(0, game.options.players).map(({ score }) => score),
      best: best?.score ?? 0,
      isBest,
      seed: game.seed,
      ticks: game.tick,
      elapsedMs: game.elapsedMs,
      replay: game.snapshot().replay,
      unaided: fairness === 'unaided',
    },
  });
}
