import { createGame, defineMode, type Game, type GameEvent } from '@snake/core';
import { describe, expect, test } from 'vitest';
import { expectBoard, film, scene } from '../support/picture.js';
import { refusal } from '../support/refusal.js';

/** Steps until something happens. */
function nextEvents(game: Game): readonly GameEvent[] {
  for (;;) {
    const events = game.step();
    if (events.length || game.result) return events;
  }
}

const kill = (game: Game, player = 0) => game.edit({ type: 'kill', player, reason: 'axe' });

const terrain = defineMode({
  name: 'terrain',
  version: 1,
  tiles: { moss: {}, rock: { solid: true } },
});

test('a crash costs a life, and the snake is back at its start with its score', () => {
  const { game, events } = film(
    `a>*.  aa>.  .aa>  a>..
     ....  ....  ....  ....`,
    { lives: 3 },
  );
  expect(events.at(-1)).toEqual({
    type: 'respawn',
    tick: 3,
    player: 0,
    cell: { x: 4, y: 0 },
    reason: 'wall',
    lives: 2,
  });
  const [snake] = game.snakes;
  expect(snake).toMatchObject({ alive: true, lives: 2, score: 1, eaten: 1, fedAt: 1, growth: 0 });
  expect([snake.previousHead, snake.previousTail]).toEqual([snake.head, snake.tail]);
  expect(game.status).toBe('playing');
});

test.each([1, 2, 99])('%i lives count down to 0, and only the last is a death', (lives) => {
  const game = createGame({ seed: 1, food: 0, lives });
  for (let left = lives; left > 1; left--) {
    expect(game.snakes[0].lives).toBe(left);
    expect(nextEvents(game)).toMatchObject([{ type: 'respawn', lives: left - 1 }]);
  }
  expect(nextEvents(game)).toMatchObject([{ type: 'die' }, { type: 'end', reason: 'wall' }]);
  expect(game.snakes[0].lives).toBe(0);
});

test('a move that costs a life is not safe', () => {
  expect(scene('a>.\n...', { lives: 3 }).safeMoves()).toEqual(['right', 'down']);
});

test('waiting turns and owed growth go with the life', () => {
  const game = scene('a>....\n......', { lives: 2 });
  game.edit({ type: 'grow', by: 5 });
  game.turn('up');
  game.turn('left');
  game.step();
  game.step();
  expectBoard(game, '.a>...\n......');
});

test('hunger starts afresh with each life, though that is no meal', () => {
  const game = createGame({ seed: 1, food: 0, wrap: true, lives: 3, starveAfter: 7 });
  const ticks = [1, 2, 3].map(() => nextEvents(game)[0].tick);
  expect([ticks, game.result?.reason, game.snakes[0].fedAt]).toEqual([[7, 14, 21], 'starved', 0]);
});

test('a poison stays where it is', () => {
  const foodKinds = [{ kind: 'poison', deadly: true }];
  const { events } = film(
    `a>....  a>....
     .P....  .P....`,
    { lives: 2, foodKinds, turns: ['d'] },
  );
  expect(events).toMatchObject([{ type: 'respawn', reason: 'poison', cell: { x: 1, y: 1 } }]);
});

describe('a start that is in the way of something', () => {
  /** A snake of two that has left its start for the bottom row. */
  function awayFromStart(options = {}): Game {
    const game = createGame({
      seed: 1,
      food: 0,
      foodKinds: [{ kind: 'apple' }, { kind: 'poison', deadly: true }],
      lives: 2,
      length: 2,
      map: '......\n.>....\n......',
      modes: [terrain],
      ...options,
    });
    game.edit({ type: 'place-snake', body: [{ x: 5, y: 2 }] });
    return game;
  }
  const [body, ahead] = [0, 4].map((x) => ({ x, y: 1 }));

  test.each([
    { type: 'add-wall', cell: body },
    { type: 'add-wall', cell: ahead },
    { type: 'add-food', cell: body },
    { type: 'add-food', kind: 'poison', cell: ahead },
    { type: 'set-tile', tile: 'rock', cell: ahead },
    { type: 'set-tile', tile: 'moss', cell: ahead },
  ] as const)('gives way to the nearest place after %j', (edit) => {
    const game = awayFromStart();
    game.edit(edit);
    kill(game);
    expect(game.snakes[0].segment(0)).toEqual({ x: 1, y: 0, direction: 'right' });
  });

  test('is still used with food ahead, or a wall four cells off', () => {
    const game = awayFromStart();
    game.edit({ type: 'add-food', cell: ahead });
    game.edit({ type: 'add-wall', cell: { x: 5, y: 1 } });
    kill(game);
    expect(game.snakes[0].head).toEqual({ x: 1, y: 1 });
  });

  test('is on harmless tiles if they are everywhere', () => {
    const game = awayFromStart();
    for (const y of [0, 1, 2]) game.edit({ type: 'set-tile', tile: 'moss', cell: { x: 2, y } });
    kill(game);
    expect(game.snakes[0]).toMatchObject({ head: { x: 1, y: 1 }, lives: 1 });
  });

  test('is never left for a room that no snake is in', () => {
    const game = awayFromStart({ map: '.......\n.>.....\n.......\n.......' });
    game.edit({ type: 'place-snake', body: [{ x: 5, y: 3 }] });
    for (let x = 0; x < 7; x++) game.edit({ type: 'add-wall', cell: { x, y: 2 } });
    kill(game);
    expect(game.snakes[0].head).toEqual({ x: 1, y: 3 });
  });

  test('is the end, with no other place, and the board stays as it was', () => {
    const game = scene('a>..\n....', { lives: 5 });
    game.step();
    game.step();
    game.edit({ type: 'add-wall', cell: { x: 0, y: 0 } });
    expect(game.step()).toMatchObject([
      { type: 'die', cell: { x: 4, y: 0 }, reason: 'wall' },
      { type: 'end', reason: 'wall' },
    ]);
    expectBoard(game, '#.ax\n....');
    expect(game.snakes[0].lives).toBe(0);
  });
});

test('a start may lie across an edge or a portal', () => {
  for (const map of ['>.#.\n....', '#1>.#\n...1.']) {
    const game = createGame({ seed: 1, food: 0, wrap: true, lives: 2, length: 2, map });
    const body = game.snakes[0].body();
    expect(nextEvents(game)).toMatchObject([{ type: 'respawn' }]);
    expect(game.snakes[0].body()).toEqual(body);
  }
});

describe('rivals', () => {
  test('that crash together come back together', () => {
    const { events } = film(
      `a>...<b  .a>.<b.  a>...<b
       .......  .......  .......`,
      { lives: 2 },
    );
    expect(events).toMatchObject([0, 1].map((player) => ({ player, reason: 'head-on', lives: 1 })));
  });

  test('move before a snake comes back, so it keeps clear of where they are then', () => {
    film(
      `a>.....  ^a>....
       ^......  b......
       b......  .......`,
      { lives: 2, turns: ['u'] },
    );
  });

  test("never take each other's starts, or the cells ahead of them", () => {
    const game = scene('a>....\nb>....\n......', { lives: 2 });
    for (let i = 0; i < 4; i++) game.step();
    game.edit({ type: 'add-wall', cell: { x: 2, y: 0 } });
    game.step();
    expectBoard(game, '..#...\nb>....\na>....');
  });

  test('win by outliving all the lives of the others', () => {
    const game = createGame({ seed: 1, players: 2, lives: 2 });
    kill(game, 1);
    expect(game.result).toBeUndefined();
    kill(game, 1);
    expect(game.result).toEqual({ reason: 'axe', winner: 0 });
  });

  test('play on until the last life of `endWith`', () => {
    const game = createGame({ seed: 1, players: 3, lives: 2, endWith: 1 });
    kill(game, 1);
    expect(game.result).toBeUndefined();
    kill(game, 1);
    expect(game.status).toBe('over');
  });
});

describe.each([true, 'mirrored'] as const)('twins (%s)', (twin) => {
  const options = { seed: 1, food: 0, lives: 2, modes: [{ name: 'twins', version: 1, twin }] };

  test('share their lives, and come back together', () => {
    const game = createGame(options);
    const starts = game.snakes.map((snake) => snake.body());
    game.edit({ type: 'add-wall', cell: { x: 5, y: 14 } });
    expect(nextEvents(game)).toMatchObject(
      [1, 0].map((player) => ({ type: 'respawn', player, reason: 'wall', lives: 1 })),
    );
    expect(game.snakes.map((snake) => snake.body())).toEqual(starts);
    expect(game.snakes.map(({ lives }) => lives)).toEqual([1, 1]);
  });

  test('stay opposite each other only if they are mirrored', () => {
    const game = createGame(options);
    game.edit({ type: 'add-wall', cell: { x: 13, y: 14 } });
    kill(game);
    const [one, other] = game.snakes.map((snake) => snake.segment(0)!);
    expect(game.snakes[1].segment(0)).not.toEqual({ x: 15, y: 14, direction: 'left' });
    expect([one.direction, other.direction]).toEqual([twin === true ? 'right' : 'down', 'up']);
    expect([one.x + other.x, one.y + other.y]).toEqual([19, 19]);
  });
});

test.each([0, 100, 2.5, '3', null])('%j lives are refused', (lives) => {
  const { field, message } = refusal(() => createGame({ lives } as never));
  expect([field, message]).toEqual(['lives', expect.stringContaining('from 1 to 99')]);
});
