// Playing the ticks of the game on show, and what the page hears of them.
import { SnakeError, type GameEvent } from '@snake/core';
import { BotMistake } from '../drivers/bots.js';
import { isLocal } from '../drivers/driver.js';
import { standingOf } from '../phase/phase.js';
import type { Change } from './change.js';
import { countOwn } from './own-game.js';

/** Lets time pass, up to one tick. */
export function advance(change: Change, ms: number): void {
  const { driver, settings } = change.state;
  playTick(change, () => driver.advance(ms, settings));
}

/** Plays one tick now, if the game is in play, and returns its events. */
export function step(change: Change): readonly GameEvent[] {
  const { state, happen } = change;
  const { driver, settings } = state;
  happen('scriptSteered');
  if (state.phase.name !== 'playing' || driver.kind === 'attached') return [];
  return playTick(change, () => driver.step(settings));
}

function playTick(
  change: Change,
  play: () => readonly GameEvent[] | undefined,
): readonly GameEvent[] {
  let events;
  try {
    events = play();
  } catch (error) {
    if (!(error instanceof BotMistake || error instanceof SnakeError)) throw error;
    change.report(error instanceof BotMistake ? 'bot' : 'mode', error.cause, error.message);
    change.happen('pauseAsked');
  }
  if (!events) return [];
  change.board.ticked(events);
  tellTick(change, change.state.driver.game.tick, events);
  waitAfterLoss(change, events);
  endIfOver(change);
  return events;
}

/** Gives a person at this page who has just lost a life a moment to find their snake again. */
function waitAfterLoss({ state: { driver }, happen }: Change, events: readonly GameEvent[]): void {
  for (const event of events) {
    if (event.type !== 'respawn' || driver.kind !== 'person') continue;
    // A twin crashes for its player.
    const { player = 0 } = driver.game.snakes[event.player] ?? {};
    if (!driver.seats.includes(player)) continue;
    driver.settle();
    happen('lifeLost', { loss: { ...event, player } });
  }
}

export function tellTick(
  { state, tell }: Change,
  tick: number,
  events: readonly GameEvent[],
): void {
  const { snakes } = state.driver.game;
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

/** Call after a tick or an edit, either of which may have ended the game. */
export function endIfOver(change: Change): void {
  if (standingOf(change.state.phase) !== 'ended') tellEnd(change);
}

export function tellEnd(change: Change): void {
  const { state, scores, happen, tell } = change;
  const { driver, own, settings } = state;
  const { game } = driver;
  if (!game.result) return;
  const isOwn = isLocal(driver);
  if (isOwn) countOwn(change);
  const stage = driver.kind === 'person' && change.onEnded(driver);
  happen('gameEnded');
  tell({
    type: 'snake-end',
    detail: {
      ...game.result,
      status: game.status as 'over' | 'won',
      score: game.score,
      scores: game.snakes.slice(0, game.options.players).map(({ score }) => score),
      best: scores.read(settings.storage, game)?.score ?? 0,
      isBest: isOwn && own.isBest,
      seed: game.seed,
      ticks: game.tick,
      elapsedMs: game.elapsedMs,
      replay: game.snapshot().replay,
      unaided: isOwn && own.fairness === 'unaided',
      ...(stage && { stage }),
    },
  });
}
