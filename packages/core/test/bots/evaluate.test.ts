import {
  createGame,
  directions,
  loadReplay,
  restoreGame,
  type Game,
  type GameView,
} from '@snake/core';
import { createGreedy, createSolver, evaluate, summarize, type Bot } from '@snake/core/bots';
import { walls } from '@snake/core/modes';
import { describe, expect, it, vi } from 'vitest';
import { play } from './play.js';

const options = { cols: 8, rows: 8 };
const greedy = createGreedy();
const circle: Bot = (game) => directions[(game.tick + 2) % 4];

describe('evaluate', { timeout: 60_000 }, () => {
  it('reports what the same games give when played by hand', () => {
    const seeds = ['a', 7, 'c', 'd'];
    const byHand = seeds.map((seed) => play(createGame({ ...options, seed }), greedy));
    const { players, ticks, games, endings } = evaluate({ bots: [greedy], options, seeds });

    expect(games.map(({ seed, reason }) => [seed, reason])).toEqual(
      byHand.map(({ seed, result }) => [seed, result!.reason]),
    );
    expect(ticks).toEqual(summarize(byHand.map((game) => game.tick)));
    expect(players[0]!.score).toEqual(summarize(byHand.map((game) => game.score)));
    expect(players[0]!.wins).toBe(0);
    expect(players[0]!.deaths).toEqual(endings);
    expect((endings.self ?? 0) + (endings.wall ?? 0)).toBe(4);
  });

  it('gives a replay of the lowest score, or of the slowest among wins', () => {
    const [lost, won] = [greedy, createSolver()].map((bot) =>
      evaluate({ bots: [bot], options, seeds: 10 }),
    );
    const { worst, score } = lost!.players[0]!;
    const playback = loadReplay(worst.replay);
    playback.seek(Infinity);
    expect(playback.game).toMatchObject({ seed: worst.seed, score: score.min, tick: worst.ticks });
    expect(won!.players[0]).toMatchObject({
      wins: 10,
      deaths: {},
      worst: { ticks: won!.ticks.max },
    });
  });

  it('gives each bot a snake, and counts wins and deaths for each', () => {
    const straightOn: Bot = () => undefined;
    const { players } = evaluate({ bots: [straightOn, circle], options: { food: 0 }, seeds: 3 });
    expect(players).toMatchObject([{ wins: 0, deaths: { wall: 3 } }, { wins: 3 }]);
  });

  it('does not show a bot what its rival has chosen', () => {
    const seen: string[] = [];
    const spy: Bot = (game) => void seen.push(...game.snapshot().turns.flat());
    evaluate({ bots: [circle, spy], seeds: 1 });
    expect(seen).toEqual([]);
  });

  it('ends a bot that circles, with a replay that opens', () => {
    const timed = evaluate({ bots: [circle], options: { food: 0 }, seeds: 1 });
    expect(timed.endings).toEqual({ time: 1 });
    expect(loadReplay(timed.players[0]!.worst.replay).ticks).toBe(1_000_000);
    const starved = evaluate({ bots: [circle], options: { food: 0, starveAfter: 50 }, seeds: 2 });
    expect(starved).toMatchObject({ endings: { starved: 2 }, ticks: { max: 50 } });
  });

  it('reports progress after each game', () => {
    const onProgress = vi.fn();
    const { games } = evaluate({ bots: [greedy], options, seeds: 2, onProgress });
    expect(onProgress.mock.calls).toEqual([
      [1, 2, games[0]],
      [2, 2, games[1]],
    ]);
  });

  it('plays 100 games by default, or the seed of the options', () => {
    expect(evaluate({ bots: [greedy], options }).games).toHaveLength(100);
    expect(evaluate({ bots: [greedy], options: { seed: 0 } }).games).toMatchObject([{ seed: '0' }]);
  });

  it.each<[string, (game: any) => unknown, RegExp]>([
    ['throws', () => JSON.parse('{'), /JSON/],
    [
      'throws a bare object',
      () => {
        throw Object.create(null);
      },
      /threw an object/,
    ],
    ['returns a wrong word', () => 'UP', /up, right, down, left or undefined, not "UP"/],
    ['returns null', () => null, /not null/],
    ['returns a list', (game) => game.safeMoves(), /not a list/],
    ['returns a bot', createGreedy, /not a function/],
    ['is async', () => Promise.reject(new Error('later')), /not a promise/],
    ['edits', (game) => game.edit({ type: 'score', by: 1000 }), /game\.edit/],
    ['pauses', (game) => game.pause(), /game\.pause/],
    ['steps', (game) => game.step(), /game\.step/],
    ['turns', (game) => game.turn('up'), /game\.turn/],
    ['sets the score', (game) => (game.score = 1000), /game\.score/],
    [
      'redefines a snake',
      (game) => Object.defineProperty(game.snakes[0], 'score', { value: 1000 }),
      /score/,
    ],
    ['empties the food', (game) => game.food.pop(), /delete|read only/],
  ])('records a bot that %s, and goes on', (_, mistake, message) => {
    let played = 0;
    const bot = (game: any, player: number) =>
      played === 1 && game.tick >= 2 ? mistake(game) : greedy(game, player);
    const onProgress = () => played++;
    const { players, games } = evaluate({ bots: [bot as Bot], options, seeds: 3, onProgress });
    expect(players[0]!.faults).toMatchObject([
      { seed: '1', tick: 2, message: expect.stringMatching(message) },
    ]);
    expect(games[1]!.reason).toBe('wall');
    expect(games[1]!.players[0]!.score).toBeLessThan(3);
    expect(games[2]).toEqual(evaluate({ bots: [greedy], options, seeds: [2] }).games[0]);
  });

  it('lets a bot play on a clone', () => {
    const lookAhead: Bot = (game, player) => {
      const copy: Game = game.clone();
      copy.step();
      return greedy(game, player);
    };
    expect(evaluate({ bots: [lookAhead], options, seeds: 2 })).toEqual(
      evaluate({ bots: [greedy], options, seeds: 2 }),
    );
  });

  it('shows a bot no trace of the seed', () => {
    const seen: string[] = [];
    const spy: Bot = (game, player) => {
      for (const each of [game, game.clone(), restoreGame(game.snapshot())]) {
        seen.push(each.seed, JSON.stringify([each.options, each.snapshot({ seed: false })]));
      }
      return greedy(game, player);
    };
    const { games } = evaluate({ bots: [spy], options, seeds: ['top-secret'] });
    expect(games[0]!.seed).toBe('top-secret');
    expect(seen.length).toBeGreaterThan(100);
    expect(seen.filter((text) => text.includes('secret'))).toEqual([]);
  });

  it.each([
    ['food', [], (game: GameView) => game.food],
    ["a mode's walls", [walls], (game: GameView) => game.changedCells.slice(-1)],
  ])('lets no clone foretell %s', (_, modes, read) => {
    let [draws, guess] = [0, ''];
    const hits: boolean[] = [];
    const seer: Bot = (game, player) => {
      if (game.tick && game.draws > draws) hits.push(JSON.stringify(read(game)) === guess);
      const move = greedy(game, player);
      const copy = game.clone();
      if (move) copy.turn(move);
      copy.step();
      expect(copy.food).toHaveLength(1);
      [draws, guess] = [game.draws, JSON.stringify(read(copy))];
      return move;
    };
    evaluate({ bots: [seer], options: { cols: 12, rows: 12, modes, starveAfter: 99 }, seeds: 20 });
    expect(hits.length).toBeGreaterThan(100);
    expect(hits.filter(Boolean).length / hits.length).toBeLessThan(0.05);
  });

  it.each<[any, string]>([
    [undefined, 'bots'],
    [{ bots: greedy }, 'bots'],
    [{ bots: [] }, 'bots'],
    [{ bots: Array(6).fill(greedy) }, 'bots'],
    [{ bots: ['greedy'] }, 'bots'],
    [{ bots: [greedy], options: { players: 2 } }, 'bots'],
    [{ bots: [greedy], options: { map: '..>...\n...<..' } }, 'bots'],
    [{ bots: [greedy], seeds: 0 }, 'seeds'],
    [{ bots: [greedy], seeds: 1e9 }, 'seeds'],
    [{ bots: [greedy], seeds: '10' }, 'seeds'],
    [{ bots: [greedy], seeds: [] }, 'seeds'],
    [{ bots: [greedy], seeds: [1, undefined] }, 'seeds'],
    [{ bots: [greedy], cols: 10 }, 'cols'],
    [{ bots: [greedy], options: { cols: 0 } }, 'cols'],
    [{ bots: [greedy], options: 'pocket' }, 'options'],
    [{ bots: [greedy], onProgress: true }, 'onProgress'],
  ])('refuses %j', (request, field) => {
    expect(() => evaluate(request)).toThrow(expect.objectContaining({ name: 'SnakeError', field }));
  });
});

describe('summarize', () => {
  it("gives the mean, its 95% margin by Student's t, and the spread", () => {
    expect(summarize([9, 2, 4, 4, 10, 4, 5, 2])).toEqual({
      mean: 5,
      margin: expect.closeTo((2.3646 * Math.sqrt(62 / 7)) / Math.sqrt(8), 2),
      deviation: expect.closeTo(Math.sqrt(62 / 7)),
      min: 2,
      median: 4,
      max: 10,
    });
    expect(summarize([1, 3])).toMatchObject({ median: 2, margin: expect.closeTo(12.706) });
  });

  it('claims nothing from one value', () => {
    expect(summarize([3])).toMatchObject({ mean: 3, margin: Infinity, deviation: 0 });
  });
});
