// A model of a person: it needs time to look, presses a little early or late, and dawdles. It
// understands each rule at once, and neither the dark nor a twin confuses it.
import { createGame, type Game, type GameOptions } from '@snake/core';
import { hasEmitted, isCrash, plan, play, type Habits } from './plan.js';
import type { Moves } from './run.js';

export interface Skill extends Habits {
  readonly reactionMs: number;
  /** The standard deviation of a press from the middle of its tick. */
  readonly jitterMs: number;
  /** The share of foods that it is slow to make for. */
  readonly dawdling: number;
}

export const skills = {
  newcomer: {
    reactionMs: 450,
    jitterMs: 62,
    dawdling: 0.5,
    turnCost: 3,
    turnsPerSecond: 3,
    foresight: 3,
  },
  casual: {
    reactionMs: 350,
    jitterMs: 41,
    dawdling: 0.3,
    turnCost: 2,
    turnsPerSecond: 3,
    foresight: 6,
  },
  good: {
    reactionMs: 280,
    jitterMs: 28,
    dawdling: 0.2,
    turnCost: 1.5,
    turnsPerSecond: 4,
    foresight: 10,
  },
  /** A good player on a day when nothing goes wrong. The stored runs are this one's. */
  flawless: {
    reactionMs: 280,
    jitterMs: 0,
    dawdling: 0,
    turnCost: 1.5,
    turnsPerSecond: 4,
    foresight: 10,
  },
} satisfies Record<string, Skill>;

const DAWDLE_TICKS = 6;
const GIVES_UP_MS = 300_000;

/** Plays a game to its end. `luck` decides the slips. */
export function playAs(skill: Skill, rules: GameOptions, luck = 0): { game: Game; moves: Moves } {
  let draw = Math.imul(luck + 1, 0x9e3779b1) >>> 2;
  const random = () => (draw = (draw * 48_271) % 2_147_483_647) / 2_147_483_647;
  const jitter = () =>
    skill.jitterMs * Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());

  const game = createGame(rules);
  const reactionTicks = Math.round(skill.reactionMs / game.tickMs);
  const moves: Moves = [];

  /** The moves up to the first press that misses its tick, and on until the player has noticed. */
  function slip(planned: Moves): Moves {
    for (const [i, move] of planned.entries()) {
      const tick = i + (move ? Math.round(jitter() / game.tickMs) : 0);
      if (tick === i || tick < 0 || planned[tick]) continue;
      const straight = (ticks: number) => Array<undefined>(ticks).fill(undefined);
      const before = [...planned.slice(0, i), ...straight(tick)].slice(0, tick);
      return [...before, move, ...straight(reactionTicks - 1)];
    }
    return planned;
  }

  let lookTicks = reactionTicks;
  while (!game.result && game.elapsedMs < GIVES_UP_MS) {
    const planned = plan(game, moves, lookTicks, skill);
    lookTicks = 0;
    for (const move of slip(planned)) {
      moves.push(move);
      const events = play(game, move);
      const isNews = events.some(({ type }) => type === 'eat') || hasEmitted(events, 'unlock');
      if (isNews) lookTicks = reactionTicks + (random() < skill.dawdling ? DAWDLE_TICKS : 0);
      if (game.result || events.some(isCrash)) break;
    }
  }
  return { game, moves };
}
