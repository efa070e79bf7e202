import { createGame, encodeReplay, verifyReplay } from '@snake/core';
import * as modes from '@snake/core/modes';
import { describe, expect, it } from 'vitest';
import { referee } from '../../../core/test/built-in/referee/referee.js';
import { isWhole } from '../../../core/test/built-in/referee/sweep.js';
import { journey } from '../../src/arcade/journey/stages.js';
import { isCrash, play } from './plan.js';
import { msOf, rulesOf } from './rules.js';
import { movesOf } from './run.js';
import runs from './runs.json';

/** Four presses a second is the pace of typing 48 words a minute. */
const MOST_TURNS_A_SECOND = 4;
const LEAST_MS_BETWEEN_TURNS = 125;
/** Par leaves at least this much over a run in which nothing goes wrong. */
const SLACK = 1.3;
const CALM_START_MS = 1400;

describe('the journey', () => {
  it('has thirty stages, under the names that progress is stored by', () => {
    expect(journey.map(({ name }) => name)).toEqual(Object.keys(runs));
    expect(journey).toHaveLength(30);
  });

  it('starts plain, teaches each mode alone, and then mixes them', () => {
    const mixes = journey.map(({ mode }) => mode?.split(' ') ?? []);
    const sizes = mixes.map(({ length }) => length);
    expect([sizes[0], sizes]).toEqual([0, sizes.toSorted()]);
    const lessons = mixes.filter(({ length }) => length === 1).flat();
    expect(lessons.sort()).toEqual(Object.keys(modes).sort());
  });

  it('never gets slower, and never gives back a life', () => {
    const speeds = journey.map(({ speed }) => speed);
    expect(speeds).toEqual(speeds.toSorted((a, b) => a - b));
    const lives = journey.filter(({ mode }) => mode !== 'zen').map(({ lives = 1 }) => lives);
    expect(lives).toEqual(lives.toSorted((a, b) => b - a));
  });
});

describe.each(journey)('$name', (stage) => {
  const rules = rulesOf(stage);
  const moves = movesOf(runs[stage.name]);

  it('fits a phone, and has the shape of the other boards', () => {
    const { cols, rows } = createGame(rules);
    expect(cols).toBeLessThanOrEqual(19);
    expect(rows).toBe(cols - 2);
  });

  it('gives the player time before the first turn', () => {
    const game = createGame(rules);
    while (game.elapsedMs < CALM_START_MS) expect(game.step().filter(isCrash)).toEqual([]);
  });

  it('has a run that wins well within par, and loses no life', () => {
    const game = createGame(rules);
    while (!game.result) expect(play(game, moves[game.tick]).filter(isCrash)).toEqual([]);
    const verdict = verifyReplay(encodeReplay(game), rules);
    expect(verdict).toMatchObject({ ok: true, status: 'won', elapsedMs: game.elapsedMs });
    expect(game.elapsedMs * SLACK).toBeLessThanOrEqual(msOf(stage.par));
  });

  it('asks for no quicker turns in that run than a person can make', () => {
    const times = moves.flatMap((move, tick) => (move ? tick * rules.tickMs! : []));
    const shortestSpan = (turns: number) =>
      Math.min(...times.slice(turns).map((ms, i) => ms - times[i]));
    expect(shortestSpan(1)).toBeGreaterThanOrEqual(LEAST_MS_BETWEEN_TURNS);
    expect(shortestSpan(MOST_TURNS_A_SECOND)).toBeGreaterThanOrEqual(1000);
  });

  // Other ways of playing move the food about, and other seeds stand in for those.
  it('serves only food that can be eaten and survived', () => {
    for (let more = 0; more < (isWhole ? 100 : 1); more++) {
      const options = { ...rules, seed: stage.seed + more, lives: 1 };
      expect(() => referee(options, stage.targetScore)).not.toThrow();
    }
  });
});
