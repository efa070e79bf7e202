import { createGame, encodeReplay, loadReplay, type GameEvent } from '@snake/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readReplay } from '../model/replay.js';
import { anyMatch, runs } from '../support/any-rules.js';
import { expectSame, observe } from '../support/observe.js';
import { cycle, Pilot } from '../support/pilot.js';
import { refusal } from '../support/refusal.js';

const full = cycle(createGame({ seed: 'full', cols: 12, rows: 12 }));
const replay = encodeReplay(full);

test('the example of the format', () => {
  const game = createGame({ seed: 'demo' });
  game.turn('up');
  game.turn('left');
  while (!game.result) game.step();
  expect(encodeReplay(game)).toBe('S1-MXW3sic2VlZCI6ImRlbW8ifV0DD15a8b0k');
});

test('a playback shows each tick as it was played, by step and by seek', () => {
  fc.assert(
    fc.property(anyMatch, fc.array(fc.nat(), { minLength: 8 }), (match, seeks) => {
      const game = createGame(match.options);
      const pilot = new Pilot(match);
      const frames = [];
      const events: (readonly GameEvent[])[] = [];
      for (;;) {
        pilot.act(game);
        frames.push(observe(game));
        if (game.result || game.tick === 80) break;
        events.push(game.step());
      }

      const playback = loadReplay(encodeReplay(game));
      expect([playback.ticks, playback.game.options]).toEqual([game.tick, game.options]);
      for (const frame of frames) {
        expectSame(observe(playback.game), frame);
        expectSame(playback.step(), events[frame.tick] ?? []);
      }
      expect(encodeReplay(playback.game)).toBe(encodeReplay(game));
      for (const tick of seeks.map((seek) => seek % frames.length)) {
        playback.seek(tick);
        expectSame(observe(playback.game), frames[tick]);
      }
    }),
    runs(40),
  );
});

test('seeking in a long game keeps the game and its snakes live', () => {
  const playback = loadReplay(replay);
  const { game } = playback;
  const [snake] = game.snakes;
  for (const tick of [full.tick, 2500, 2499, 10, 4000, 0, 3000]) {
    playback.seek(tick);
    const played = cycle(createGame(full.options), tick);
    expect([observe(game), snake.body()]).toEqual([observe(played), played.snakes[0].body()]);
    expect(encodeReplay(game)).toBe(encodeReplay(played));
  }
});

test('a seek outside the replay goes to the nearer end, and NaN is refused', () => {
  const playback = loadReplay(replay);
  const reached = [Infinity, -5, 7.9].map((tick) => (playback.seek(tick), playback.game.tick));
  expect(reached).toEqual([full.tick, 0, 7]);
  expect(refusal(() => playback.seek(NaN)).field).toBe('tick');
});

test('a clone of a playback plays on by itself', () => {
  const playback = loadReplay(replay);
  playback.seek(100);
  expect(encodeReplay(cycle(playback.game.clone()))).toBe(replay);
  expect(playback.game.tick).toBe(100);
});

test('a replay is URL-safe, whatever its seed and kinds are called', () => {
  const names = ['蛇 🐍', '\ud800', '"\\\n\u007f', '?~>?~>', ''];
  for (const seed of names) {
    const game = createGame({ seed, foodKinds: names.map((kind) => ({ kind })) });
    game.edit({ type: 'add-food', kind: seed });
    const text = encodeReplay(game);
    expect(text).toMatch(/^[\w-]+$/);
    expect(loadReplay(text).game).toMatchObject({ seed, food: game.food });
  }
});

test('a turn takes about a byte', () => {
  const rivals = createGame({ players: 4, wrap: true, food: 0 });
  for (let tick = 0; tick < 500; tick++) {
    for (const player of [0, 1, 2, 3]) rivals.turn(tick % 2 ? 'right' : 'up', player);
    rivals.step();
  }
  for (const game of [full, rivals]) {
    const text = encodeReplay(game);
    const turns = readReplay(text).turns.length;
    expect(turns).toBeGreaterThan(200);
    expect((text.length - encodeReplay(createGame(game.options)).length) / turns).toBeLessThan(1.1);
  }
});

test('a turn after a long straight run keeps its tick', () => {
  const game = createGame({ wrap: true, food: 0, tickMs: 1 });
  game.start();
  for (const [i, wait] of [23, 24, 407, 408, 6552, 110_000].entries()) {
    game.advance(wait);
    game.turn(i % 2 ? 'right' : 'up');
  }
  game.step();
  const playback = loadReplay(encodeReplay(game));
  playback.seek(Infinity);
  expect(observe(playback.game)).toEqual(observe(game));
});

test.each(
  Object.entries({
    'spaces around it': `  ${replay} `,
    'line breaks around it': `\r\n${replay}\n`,
    'a byte order mark': `\ufeff${replay}`,
    'lines wrapped and indented': replay.replace(/.{72}/g, '$&\r\n  '),
    'invisible breaks': replay.replace(/.{30}/g, '$&\u200b\u00ad'),
  }),
)('a replay pasted with %s is the same', (_, pasted) => {
  const playback = loadReplay(pasted);
  playback.seek(Infinity);
  expect(encodeReplay(playback.game)).toBe(replay);
});

test('a playback keeps time as a game does, and a seek zeroes its clock', () => {
  const playback = loadReplay(replay);
  const stepped = loadReplay(replay);
  const events = Array.from({ length: 300 }, () => stepped.step()).flat();
  expect(playback.advance(125 * 300.5)).toEqual(events);
  expect(playback.game).toMatchObject({ tick: 300, progress: 0.5 });
  playback.seek(7);
  expect(playback.game.progress).toBe(0);
  playback.advance(1e9, { maxTicks: 3 });
  expect(playback.game.tick).toBe(10);
  playback.advance(1e9);
  expect(playback.game).toMatchObject({ tick: playback.ticks, progress: 1 });
});

test.each(['"$"', "'$'", '“$”', '`$`', '$.', '($).', '<$>', '_$_', ' "$",\n'])(
  'a replay pasted as %j opens',
  (around) => {
    expect(loadReplay(around.replace('$', replay)).ticks).toBe(full.tick);
  },
);
