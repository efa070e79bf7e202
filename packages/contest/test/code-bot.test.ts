import {
  checkSource,
  codeBot,
  contestRules,
  createSpinner,
  limits,
  readSource,
  type League,
  type OwnBot,
} from '@snake/contest';
import { presets, verifyReplay, type GameOptions, type GameView } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import { arena, keys, mirror, spikes, walls } from '@snake/core/modes';
import { beforeAll, describe, expect, it } from 'vitest';
import { hungry, play } from './bots.js';

/** A bot that runs these lines, from line 4 on, on tick 2. */
const onTick2 = (...lines: string[]) =>
  [
    '// Mine',
    'export default function (game, player) {',
    'if (game.tick < 2) return;',
    ...lines,
    '}',
  ].join('\n');

/** What an entrant's seat has in each of its games. */
function partsOf<Key extends 'faults' | 'logs'>({ games }: League, name: string, key: Key) {
  return games
    .filter(({ names }) => names.includes(name))
    .map((game) =>
      game[key].filter(({ player }) => game.names[player] === name),
    ) as League['games'][0][Key][];
}

type Mistakes = Record<string, [source: string, line: number, tick: number, message: RegExp]>;

function expectFaults(league: League, name: string, [, line, tick, message]: Mistakes[string]) {
  const expected = {
    file: name,
    line,
    tick,
    forfeits: true,
    message: expect.stringMatching(message),
  };
  const faults = partsOf(league, name, 'faults');
  expect(faults.length).toBeGreaterThan(1);
  for (const each of faults) expect(each).toMatchObject([expected]);
}

const sourcesOf = (mistakes: Mistakes) =>
  Object.fromEntries(Object.entries(mistakes).map(([name, [source]]) => [name, source]));

describe('a mistake', () => {
  const mistakes: Mistakes = {
    syntax: [onTick2('let x = ;'), 4, 0, /^SyntaxError/],
    'syntax, saved on Windows': [
      `\uFEFF${onTick2('', '(]')}`.replaceAll('\n', '\r\n'),
      5,
      0,
      /^SyntaxError/,
    ],
    'no export': ['function bot() {}', 1, 0, /exports no bot. Put "export default"/],
    import: [
      "import fs from 'node:fs';\nexport default () => {};",
      1,
      0,
      /cannot import "node:fs"/,
    ],
    require: ["\nconst fs = require('fs');", 2, 0, /cannot require "fs"/],
    'a misspelling': [onTick2('', 'gaem.tick;'), 5, 2, /gaem.* is not defined$/],
    'a missing brace': [onTick2('if (game) {'), 5, 0, /expression: ''\. .* Is a } missing/],
    'curly quotes': [onTick2('return ‘up’;'), 4, 0, /unexpected character\. .* curly quote/],
    'a misspelt method': [onTick2('game.safemoves(player);'), 4, 2, /not a function\. .*capitals/],
    'a misspelt list': [onTick2('game.snake[player];'), 4, 2, /of undefined\. .*game\.snakes/],
    'a missing item': [onTick2('game.food[9].x;'), 4, 2, /'x' of undefined\. .*end of a list/],
    'a bare move': [onTick2('Math.abs(left);'), 4, 2, /'left' is not defined\. .*return 'left'$/],
    'a thrown word': [onTick2('', "throw 'oops';"), 5, 2, /It threw "oops"/],
    'a wrong argument': [onTick2("game.neighbor({ x: 1, y: 1 }, 'north');"), 4, 2, /"north"/],
    'a step': [onTick2('game.step();'), 4, 2, /may not change the game/],
    'a chain too long to mark': [`\nnull${'.a'.repeat(50_000)};`, 2, 0, /^TypeError/],
    capitals: [onTick2("return 'UP';"), 2, 2, /not "UP". Write it in small letters/],
    recursion: [onTick2('const f = () => f() + 1;', 'f();'), 4, 2, /stack overflow/],
    'a huge string': [onTick2('', "'x'.repeat(2 ** 29);"), 5, 2, /32 MB of memory/],
    'a promise': [onTick2('return new Promise(() => {});'), 2, 2, /never settled/],
    "a Battlesnake's throw": ["export function move() {\nthrow 'up' }", 2, 0, /It threw "up"/],
  };
  let league: League;
  beforeAll(async () => void (league = await play(sourcesOf(mistakes))));

  it.each(Object.entries(mistakes))('of %s is named, with its line', (name, mistake) => {
    expectFaults(league, name, mistake);
  });

  it('loses to a later one, and leaves no winner with one on the same tick', () => {
    const between = (a: string, b: string) =>
      league.games.find(({ names }) => `${names}` === `${a},${b}`);
    expect(between('syntax', 'capitals')).toMatchObject({ winner: 1, reason: 'forfeit' });
    expect(between('recursion', 'capitals')).toMatchObject({ winner: null, reason: 'forfeit' });
  });

  it('is found by checkSource, if it shows while loading', async () => {
    expect(await checkSource(mistakes.syntax![0])).toMatchObject({ line: 4 });
    expect(await checkSource(hungry)).toBeUndefined();
  });

  it.each([
    ['export default () => {\n  return bset;\n}', 2, /'bset' is not defined/],
    ["\nexport default () => 'UP'", 2, /small letters/],
    ['export default () => {\n\n  while (true) {}\n}', 3, /steps/],
    ['export function move(state) {\n  return state.me.head;\n}', 2, /TypeError/],
    [`\`\`\`js\n${hungry}\n\`\`\``, 1, /^``` is not JavaScript/],
    [`Here is a bot:\n\`\`\`\n${hungry}\n\`\`\``, 2, /^``` is not JavaScript/],
  ])('is found by checkSource, if it shows by the first move: %#', async (source, line, words) => {
    expect(await checkSource(source)).toEqual({ line, message: expect.stringMatching(words) });
  });

  it('earns no points, though the rival makes one on the same tick', async () => {
    const { table } = await play({ a: 'throw 1', b: "export default () => 'UP'" });
    expect(table).toMatchObject(Array(2).fill({ wins: 0, draws: 0, losses: 2, rating: 0 }));
  });

  it('is found in its own source, among many that are checked at once', async () => {
    const sources = ['\nfor (;;);', hungry, 'new ArrayBuffer(1e9)', hungry, '\n\n('];
    const problems = await Promise.all(sources.map(checkSource));
    expect(problems.map((problem) => problem?.line)).toEqual([2, undefined, 1, undefined, 3]);
  });

  it("in a Battlesnake's answer costs only that move, and does not excuse a later one", async () => {
    const wordy = "\nexport const move = () => 'up';";
    const worse = "export function move({ turn }) {\nif (turn === 2) throw 'oops' }";
    const { games } = await play({ wordy, worse });
    expect(games.find(({ names }) => names[0] === 'worse')).toMatchObject({
      winner: 1,
      reason: 'forfeit',
      faults: [
        { file: 'wordy', line: 2, tick: 0, forfeits: false, message: /like { move: 'up' }/ },
        { file: 'worse', line: 2, tick: 2, forfeits: true, message: /oops/ },
      ].map((fault) => ({ ...fault, message: expect.stringMatching(fault.message) })),
    });
  });
});

describe('a bomb', () => {
  const bombs: Mistakes = {
    loop: [onTick2('Math.abs(1);', 'while (true) {}'), 5, 2, /50,000,000 steps/],
    'loop that catches': [onTick2('for (;;) try { for (;;); } catch {}'), 4, 2, /steps/],
    promises: [onTick2('(function f() { Promise.resolve().then(f); })();'), 2, 2, /steps|memory/],
    'regular expression': [onTick2("/(a+)+$/.test('a'.repeat(60) + 'b');"), 4, 2, /steps/],
    search: [onTick2("const s = 'a'.repeat(5e6);", "for (;;) s.indexOf('b');"), 5, 2, /steps/],
    'one long call': [onTick2('', 'Array(2 ** 32 - 1).includes(1);'), 5, 2, /steps/],
    memory: [
      onTick2('const all = [];', 'for (;;) try { all.push(new Uint8Array(1e5)); } catch {}'),
      5,
      2,
      /memory/,
    ],
    nesting: [onTick2('', "JSON.parse('['.repeat(1e5));"), 5, 2, /stack overflow/],
    'error that loops': [
      onTick2('throw Object.defineProperty(Error(), "message", { get() { for (;;); } });'),
      1,
      2,
      /cannot be shown/,
    ],
  };

  it.each(Object.entries(bombs))('of a %s costs its game, and nothing else', async (name, bomb) => {
    const league = await play({ [name]: bomb[0], rival: createSpinner() });
    expectFaults(league, name, bomb);
    expect(league.table[0]).toMatchObject({ name: 'rival', wins: 2, faults: 0 });
    const { replay, seed } = league.games[0]!;
    expect(verifyReplay(replay, { ...contestRules, seed, players: 2 }).ok).toBe(true);
  });
});

describe('a sandbox', () => {
  it('starts each game afresh, whatever ran in it before', async () => {
    const witness = `let moves = 0;
      export default (game, player) => {
        if (!game.tick) console.log(moves, typeof stolen, [].polluted, Math.random(), Date.now());
        moves++;
        return game.safeMoves(player)[Math.floor(Math.random() * 2)];
      };`;
    const vandal = onTick2(
      'globalThis.stolen = Array.prototype.polluted = 1;',
      'JSON.parse = Math.random = Object.freeze = null;',
      'new ArrayBuffer(1e9);',
    );
    const among = ({ games }: League) => games.filter(({ names }) => !names.includes('vandal'));
    const seeds = ['a', 'b', 'c'];
    const alone = await play({ witness, hungry }, { seeds });
    expect(among(await play({ vandal, witness, hungry }, { seeds }))).toEqual(alone.games);
    const logs = partsOf(alone, 'witness', 'logs').map(([line]) => line!.text);
    for (const text of logs) expect(text).toMatch(/^0 undefined undefined 0\.\d+ 946684800\d{3}$/);
    expect(new Set(logs).size).toBe(6);
  });

  it('holds nothing of the host, and no seed', async () => {
    const spy = `export default (game) => {
      const global = game.clone.constructor('return this')();
      const ways = ['process', 'fetch', 'self', 'window', 'port', 'postMessage', 'std', 'os', 'WebAssembly', 'guest'];
      console.log(ways.filter((name) => name in global), game.seed, game.clone().options);
      console.log(atob(game.snapshot().replay.slice(6).replace(/[^a-z0-9]/gi, 'A')));
      throw 'done';
    }`;
    const { logs } = (await play({ spy, b: () => undefined })).games[0]!;
    expect(logs[0]!.text).toMatch(/^\[\] decoy-\w+ {"seed":"decoy-/);
    expect(JSON.stringify(logs)).not.toContain('secret');
  });

  it('has a clock that runs on steps, so a search can stop in time', async () => {
    const thinker = `export default () => {
      let rounds = 0;
      for (const end = Date.now() + 100; Date.now() < end; ) rounds++;
      console.log(rounds, Math.round(performance.now() / 100), new Date(2020, 6, 1).toISOString());
      throw 'done';
    }`;
    const { games } = await play({ a: thinker, b: thinker });
    const texts = games.flatMap(({ logs }) => logs.map(({ text }) => text));
    expect(texts).toEqual(Array(4).fill(texts[0]));
    expect(texts[0]).toMatch(/^\d{4,} 1 2020-07-01T00:00:00.000Z$/);
  });

  it('has room for a search three ticks deep, and for a flood fill by recursion', async () => {
    const searcher = `function search(game, depth) {
        if (!depth) return 1;
        let leaves = 0;
        for (const mine of game.safeMoves(0)) for (const theirs of game.safeMoves(1)) {
          const copy = game.clone();
          copy.turn(mine, 0), copy.turn(theirs, 1), copy.step();
          leaves += search(copy, depth - 1);
        }
        return leaves;
      }
      const fill = (game, cell, seen) => ['up', 'right', 'down', 'left'].forEach((move) => {
        const to = game.neighbor(cell, move);
        if (to && !seen.has(to.x + ' ' + to.y)) fill(game, to, seen.add(to.x + ' ' + to.y));
      }) ?? seen.size;
      export default (game) => {
        throw search(game, 3) + ' ' + fill(game, { x: 0, y: 0 }, new Set());
      }`;
    const { games } = await play({ searcher, b: () => undefined });
    expect(games[0]!.faults[0]!.message).toMatch(/^It threw "[67]\d\d 121"/);
  });

  it('keeps the latest lines of a log, within the limit', async () => {
    const chatty = `export default () => { for (let i = 0; i < 30; i++) console.log(i, 'x'.repeat(9999)); }`;
    const { logs, ticks } = (await play({ chatty, b: () => undefined })).games[0]!;
    expect(logs.at(-1)).toMatchObject({
      player: 0,
      tick: ticks - 1,
      text: expect.stringMatching(/^29 x/),
    });
    expect(logs.map(({ text }) => text).join('').length).toBeLessThanOrEqual(limits.gameLog);
    expect(logs.length).toBeGreaterThan(30);
  });
});

describe('a file', () => {
  const circle = "['up', 'left', 'down', 'right'][n++ % 4]";
  const files = {
    module: `let n = 0; export default () => ${circle};`,
    async: `let n = await 0; export default async () => (await 0, ${circle});`,
    commonJs: `\uFEFF#!/usr/bin/env node\r\nclass Set {}\r\nn = 0;\r\nmodule.exports = () => ${circle};`,
    labels: `let n = 0; export default () => { a: for (;;) if (n < 0) do continue a; while (1); else break a\n return ${circle} }`,
    battlesnake: `let n; export function start() { n = 0 } export function move() { return { move: ${circle} } }`,
    oldBattlesnake: `class Map {}\nvar n = 0; exports.move = () => ({ move: ${circle} });`,
    withServer: `import serve from './server.js'; let n = 0; serve({ move: () => ({ move: ${circle} }) });`,
  };

  it('plays the same in each of the ways that people write it', async () => {
    const { games, table } = await play(files, { options: { food: 0, maxTicks: 9 } });
    expect(games.flatMap(({ faults }) => faults)).toEqual([]);
    expect(new Set(games.map(({ replay }) => replay)).size).toBe(1);
    expect(table).toHaveLength(7);
  });

  it.each<[string, Buffer, object]>([
    ['UTF-8 with a mark', Buffer.from('\uFEFF// œ\r\n'), { source: '// œ\n' }],
    ['UTF-16', Buffer.from('// œ', 'utf16le').swap16(), { source: '// œ' }],
    ['Windows-1252', Buffer.from('// \x9c', 'latin1'), { source: '// œ' }],
    ['blank lines', Buffer.from(' \n'), { flaw: 'empty' }],
    ['a document', Buffer.from('{\\rtf1\\ansi export default}'), { flaw: 'rich text' }],
    ['a picture', Buffer.from([0x89, 0x50, 0, 0]), { flaw: 'not text' }],
    ['too many characters', Buffer.alloc(limits.source + 1, 'x'), { flaw: 'too big' }],
  ])('of %s is read as such', async (_, bytes, reading) => {
    expect(await readSource(new Blob([bytes]))).toEqual(reading);
  });

  it('gives its name to its faults', async () => {
    const { games } = await play({ a: codeBot('(', { file: 'ada.js' }), b: () => undefined });
    expect(games[0]!.faults).toMatchObject([{ file: 'ada.js', line: 1 }]);
  });
});

describe("a code bot's game", () => {
  /** Nearly all that a bot can read. It runs both here and in a sandbox. */
  function read(game: GameView, player: number) {
    const plain = (view: GameView) => [
      [view.tick, view.status, view.elapsedMs, view.score, view.food, view.goals(player)],
      view.snakes.map((snake, i) => [snake.body(), snake.score, snake.fedAt, view.safeMoves(i)]),
      Array.from({ length: view.cols }, (_, x) => view.cellAt(x, view.tick % view.rows)),
      Array.from({ length: view.cols }, (_, x) => view.neighbor({ x, y: view.tick % 2 }, 'up')),
      Array.from({ length: view.cols }, (_, x) => view.tileAt(x, view.tick % view.rows)),
    ];
    const next = game.clone();
    next.step();
    const { seed, options, draws, edits, edited, changedCells } = game;
    const text = JSON.stringify([
      seed,
      options,
      draws,
      edits,
      edited,
      changedCells,
      plain(game),
      plain(next),
    ]);
    let sum = 0;
    for (let i = 0; i < text.length; i++) sum = (sum * 31 + text.charCodeAt(i)) | 0;
    return String(sum);
  }

  const foodKinds = [
    ...presets.pocket.foodKinds!,
    { kind: 'toadstool', deadly: true, lifetime: 9, weight: 1 },
  ];
  it.each<[string, GameOptions]>([
    ['the usual rules', {}],
    ['bonuses, poison, a maze and lives', { foodKinds, maze: 'corners', lives: 3, wrap: true }],
    ['modes', { modes: [keys, spikes, walls] }],
    ['twins', { cols: 15, rows: 15, modes: [mirror, arena] }],
  ])("is the one that a caller's bot sees, under %s", async (_, rules) => {
    const survivor = createSurvivor();
    const seen: string[] = [];
    const watcher: OwnBot = (game, player) => {
      seen.push(read(game, 1 - player));
      return survivor(game, player);
    };
    const reader = `let kept;
      ${hungry.replace('export default function', 'function hungry')}
      export default (game, player) => {
        console.log((${read})((kept ??= game), player));
        return hungry(game, player);
      }`;
    const options = { ...contestRules, maxTicks: 60, ...rules };
    const { games } = await play({ reader, watcher }, { options, seeds: ['a', 'b'] });
    expect(games.flatMap(({ faults }) => faults)).toEqual([]);
    expect(seen.length).toBeGreaterThan(40);
    expect(games.flatMap(({ logs }) => logs.map(({ text }) => text))).toEqual(seen);
  });
});
