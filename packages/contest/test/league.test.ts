import {
  codeBot,
  contestRules,
  createSpinner,
  createWanderer,
  limits,
  playLeague,
  serverBot,
  tableToCsv,
  type OwnBot,
} from '@snake/contest';
import { createGame, defineMode, verifyReplay } from '@snake/core';
import { createGreedy, createSurvivor } from '@snake/core/bots';
import { describe, expect, it, vi } from 'vitest';
import { hungry, play } from './bots.js';

const greedy = createGreedy();
const two = { a: greedy, b: createSpinner() };
const field = (size: number) =>
  Object.fromEntries(Array.from({ length: size }, (_, i) => [`bot ${i}`, createWanderer()]));

describe('a league', () => {
  it.each([2, 3, 4, 7])('of %i plays each pair on each seed from both seats', async (size) => {
    const { games, table, complete } = await playLeague({ entrants: field(size), seeds: ['x', 7] });
    expect(new Set(games.map(({ names, seed }) => `${names} ${seed}`)).size).toBe(games.length);
    expect(games).toHaveLength(size * (size - 1) * 2);
    expect(complete).toBe(true);
    for (const { names, seed, winner, ticks, replay } of games) {
      expect(names[0]).not.toBe(names[1]);
      const verdict = verifyReplay(replay, { ...contestRules, seed, players: 2 });
      expect(verdict).toMatchObject({ ok: true, winner, ticks });
    }
    for (const { name, wins, draws, losses } of table) {
      expect(wins).toBe(games.filter(({ names, winner }) => names[winner!] === name).length);
      expect(wins + draws + losses).toBe((size - 1) * 4);
    }
  });

  it('ranks the survivor over greedy, greedy over a wanderer, and that over a spinner', async () => {
    const entrants = {
      spinner: createSpinner(),
      wanderer: createWanderer(),
      greedy,
      survivor: createSurvivor(),
    };
    const { table } = await playLeague({ entrants, seeds: 60 });
    expect(table.map(({ name, tiedWith }) => [name, ...tiedWith])).toEqual([
      ['survivor'],
      ['greedy'],
      ['wanderer'],
      ['spinner'],
    ]);
  });

  it('does not tell two bots apart by one seed, however that goes', async () => {
    const { table } = await play({ a: createSurvivor(), b: () => undefined });
    expect(table).toMatchObject([
      { name: 'a', wins: 2, rating: 100, tiedWith: ['b'] },
      { name: 'b', losses: 2, rating: 0, tiedWith: ['a'] },
    ]);
  });

  it('ranks a bot with no games yet below one that has lost', async () => {
    const quitter =
      (tick: number): OwnBot =>
      (game) => {
        if (game.tick === tick) throw new Error('enough');
        return undefined;
      };
    const stop = new AbortController();
    const { table } = await play(
      { a: quitter(0), b: quitter(1), c: quitter(2) },
      { signal: stop.signal, onProgress: () => stop.abort() },
    );
    expect(table.map(({ wins, losses }) => `${wins}-${losses}`)).toEqual(['1-0', '0-1', '0-0']);
  });

  it('tells equal bots apart about one time in twenty', async () => {
    // Each dies of its own accord, at a time that looks random.
    const gambler = (salt: string): OwnBot => {
      const spinner = createSpinner();
      let quitsAt = 0;
      return (game, player) => {
        if (!game.tick) quitsAt = createGame({ seed: salt + game.seed + player }).food[0]!.x % 4;
        if (game.tick === quitsAt) throw new Error('enough');
        return spinner(game, player);
      };
    };
    let toldApart = 0;
    for (let league = 0; league < 50; league++) {
      const seeds = Array.from({ length: 12 }, (_, i) => `${league} ${i}`);
      const { table } = await playLeague({ entrants: { a: gambler('a'), b: gambler('b') }, seeds });
      toldApart += Number(!table[0]!.tiedWith.length);
    }
    expect(toldApart).toBeLessThanOrEqual(5);
  });

  it('makes seeds that are the same for the same field, and change with any source', async () => {
    const signal = AbortSignal.abort();
    const seedsOf = async (bots: Record<string, string>) =>
      (await play(bots, { seeds: 3, signal })).seeds;
    const seeds = await seedsOf({ a: hungry, b: hungry });
    expect(new Set(seeds).size).toBe(3);
    expect(await seedsOf({ b: hungry.replaceAll('\n', '\r\n'), a: hungry })).toEqual(seeds);
    for (const other of await seedsOf({ a: hungry, b: `${hungry} ` })) {
      expect(seeds).not.toContain(other);
    }
  });

  it('stops a game that has no end of its own', async () => {
    const spinners = { a: createSpinner(), b: createSpinner() };
    const { games } = await play(spinners, { options: { food: 0 } });
    expect(games[0]).toMatchObject({ winner: null, reason: 'time', ticks: limits.ticks });
  });

  it('tells of each game, with the table so far', async () => {
    const heard: unknown[] = [];
    const { games, table } = await play(two, {
      onProgress: (done, total, game, soFar) => heard.push([done, total, game, soFar()]),
    });
    expect(heard).toEqual([
      [1, 2, games[0], expect.any(Array)],
      [2, 2, games[1], table],
    ]);
  });

  it('keeps the finished games when it is stopped, though a bot never answers', async () => {
    const stop = new AbortController();
    let played = 0;
    const stuck = vi.fn<OwnBot>((game, player) => {
      if (played < 3) return greedy(game, player);
      stop.abort();
      return new Promise(() => undefined);
    });
    const more = { seeds: 9, signal: stop.signal, onProgress: () => played++ };
    const { games, table, complete } = await play({ stuck, hungry }, more);
    expect([games.length, complete]).toEqual([3, false]);
    expect(table.map(({ wins, draws, losses }) => wins + draws + losses)).toEqual([3, 3]);
  });

  it('lets a timer stop it, though no bot ever waits', async () => {
    const stop = new AbortController();
    setTimeout(() => stop.abort());
    expect((await play(two, { seeds: 50_000, signal: stop.signal })).complete).toBe(false);
  });

  it('rejects with what onProgress throws', async () => {
    const onProgress = () => {
      throw new Error('mine');
    };
    await expect(play(two, { onProgress })).rejects.toThrow('mine');
  });

  it('keeps odd names as text', async () => {
    const names = [
      '__proto__',
      'constructor',
      '=1+1',
      '-2',
      '@a',
      ' +b',
      '007',
      '3-4',
      'TRUE',
      'May 2',
      '3B Ada',
      'say "hi", Zoë',
    ];
    const entrants = Object.fromEntries(names.map((name) => [name, greedy]));
    const { table } = await playLeague({ entrants, seeds: 1 });
    expect(table.map(({ name }) => name)).toEqual(names);
    const lines = tableToCsv(table).split('\r\n');
    expect(lines[0]).toBe('\uFEFFname,wins,draws,losses,faults,rating,margin,tied with');
    expect(lines.slice(1, -1).map((line) => line.split(/,\d/)[0])).toEqual([
      '"__proto__"',
      '"constructor"',
      `"'=1+1"`,
      `"'-2"`,
      `"'@a"`,
      `"' +b"`,
      `"'007"`,
      `"'3-4"`,
      `"'TRUE"`,
      `"'May 2"`,
      '"3B Ada"',
      '"say ""hi"", Zoë"',
    ]);
  });
});

describe("a bot of the caller's own", () => {
  it('plays the same whether or not it is async, and learns nothing by waiting', async () => {
    const patient: OwnBot = async (game, player) => {
      await new Promise(setImmediate);
      expect(game.snapshot().turns).toEqual([[], []]);
      expect(JSON.stringify([game.seed, game.options, game.clone().seed])).not.toContain('secret');
      return greedy(game, player);
    };
    const b = createWanderer();
    expect(await play({ a: patient, b })).toEqual(await play({ a: greedy, b }));
  });

  it('plays one game at a time', async () => {
    const ticks: number[] = [];
    const counter: OwnBot = (game) => void ticks.push(game.tick);
    const { games } = await play({ counter, ...field(4) });
    const mine = games.filter(({ names }) => names.includes('counter'));
    expect(ticks).toEqual(mine.flatMap((game) => [...Array(game.ticks).keys()]));
  });

  it.each<[string, any, RegExp]>([
    ['throws', () => JSON.parse('{'), /^SyntaxError/],
    ['rejects', () => Promise.reject('no'), /It threw "no"/],
    ['shouts', () => 'UP', /not "UP". Write it in small letters/],
    ['steps the game', (game: any) => game.step(), /game\.step/],
  ])('loses if it %s, though its rival crashes first', async (_, bot, message) => {
    const { games, table } = await play({ bot, rival: () => 'up' });
    expect(games[0]).toMatchObject({ winner: 1, reason: 'forfeit' });
    expect(games[0]!.faults).toEqual([
      { player: 0, tick: 0, forfeits: true, message: expect.stringMatching(message) },
    ]);
    expect(table[1]).toMatchObject({ name: 'bot', losses: 2, faults: 2 });
  });
});

describe('a request', () => {
  const ownMode = defineMode({ name: 'mine', version: 1 });

  it.each<[any, string]>([
    [undefined, 'entrants'],
    [{ entrants: [greedy, greedy] }, 'entrants'],
    [{ entrants: { a: greedy } }, 'entrants'],
    [{ entrants: field(limits.entrants + 1) }, 'entrants'],
    [{ entrants: { ...two, c: hungry } }, 'entrants'],
    [{ entrants: { ...two, '': greedy } }, 'entrants'],
    [{ entrants: { ...two, ['x'.repeat(limits.name + 1)]: greedy } }, 'entrants'],
    [{ entrants: two, seeds: 0 }, 'seeds'],
    [{ entrants: two, seeds: '3' }, 'seeds'],
    [{ entrants: two, seeds: 1e12 }, 'seeds'],
    [{ entrants: two, seeds: limits.games / 2 + 1 }, 'seeds'],
    [{ entrants: two, seeds: [1, '1'] }, 'seeds'],
    [{ entrants: two, seeds: [1, undefined] }, 'seed'],
    [{ entrants: two, options: null }, 'options'],
    [{ entrants: two, options: { colls: 9 } }, 'colls'],
    [{ entrants: two, options: { players: 3 } }, 'players'],
    [{ entrants: two, options: { cols: 101, rows: 100 } }, 'options'],
    [{ entrants: two, options: { maxTicks: limits.ticks + 1 } }, 'maxTicks'],
    [{ entrants: { ...two, c: codeBot(hungry) }, options: { modes: [ownMode] } }, 'modes'],
    [{ entrants: two, rounds: 3 }, 'rounds'],
    [{ entrants: two, onProgress: true }, 'onProgress'],
    [{ entrants: two, signal: new AbortController() }, 'signal'],
  ])('%# is refused', async (request, field) => {
    await expect(playLeague(request)).rejects.toMatchObject({ name: 'SnakeError', field });
  });

  it.each<[string, () => unknown]>([
    ['source', () => codeBot(greedy as any)],
    ['source', () => codeBot(' '.repeat(limits.source + 1))],
    ['url', () => serverBot('localhost:8000')],
    ['url', () => serverBot('file:///bot.js')],
    ['url', () => serverBot('http://me:secret@127.0.0.1')],
  ])('with a wrong %s cannot be made', (field, make) => {
    expect(make).toThrow(expect.objectContaining({ name: 'SnakeError', field }));
  });
});
