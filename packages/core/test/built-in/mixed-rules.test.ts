// Games that went wrong under the first versions of the modes.
import {
  createGame,
  directions,
  encodeReplay,
  presets,
  restoreGame,
  verifyReplay,
  type Game,
  type GameOptions,
  type Mode,
} from '@snake/core';
import * as modes from '@snake/core/modes';
import { describe, expect, it } from 'vitest';
import { cellsOf, range } from '../support/observe.js';
import { scene } from '../support/picture.js';
import { firstVersions, playTick, playUntil } from './play.js';
import { boards } from './referee/sweep.js';
import { tilesOf } from './view.js';

const mix = (names: string) => ({ modes: names.split(' ').map((name) => modes[name]) });
const start = (names: string, options: GameOptions) =>
  createGame({ cols: 17, rows: 15, ...mix(names), ...options });
const cellOf = ({ x, y }) => ({ x, y });
const mapOf = (text: string) => text.replaceAll(' ', '\n');

const openCells = (game: Game) =>
  cellsOf(game).filter(({ x, y }) => ['empty', 'food'].includes(game.cellAt(x, y)));

function press(game: Game, letters: string): Game {
  for (const letter of letters) {
    const direction = directions.find((name) => name[0] === letter);
    if (direction) game.turn(direction);
    game.step();
  }
  return game;
}

it('breaks each shield when a bite flips the snake', () => {
  const game = start('flip shields', { seed: '2027-01-14' });
  while (game.score < 10) {
    playTick(game);
    expect([game.result, tilesOf(game, 'shield')]).toEqual([undefined, game.food.map(cellOf)]);
  }
});

it.each(['shields', 'keys', 'crates'])(
  'takes away the tiles of %s when a host takes their food',
  (name) => {
    const game = start(name, { seed: 1 });
    const cell = cellOf(game.food[0]);
    game.edit({ type: 'remove-food', cell });
    game.step();
    expect(game.tileAt(cell.x, cell.y)).toBeUndefined();
  },
);

describe('mirror', () => {
  it('keeps food off the centre', () => {
    for (const seed of ['m27', ...range(300)]) {
      expect(cellOf(start('mirror', { seed }).food[0])).not.toEqual({ x: 8, y: 7 });
    }
  });

  it('builds each wall on both sides, and moves food that lay there', () => {
    let walls = 0;
    for (const seed of range(4)) {
      const game = playUntil(start('mirror walls', { seed, food: 30 }), 60);
      const isWall = ({ x, y }) => game.cellAt(x, y) === 'wall';
      for (const { x, y } of cellsOf(game).filter(isWall)) {
        expect(isWall({ x: 16 - x, y: 14 - y })).toBe(true);
        walls++;
      }
    }
    expect(walls).toBeGreaterThan(30);
  });

  it('keeps food out of a blind alley, and out of its reflection', () => {
    const alley = mapOf(
      '......... ###...... ......... ......... ......... ......... ......... ......... .........',
    );
    for (const seed of range(60)) {
      const [{ x, y }] = createGame({ seed, map: alley, ...mix('mirror') }).food;
      expect((y === 0 && x < 3) || (y === 8 && x > 5)).toBe(false);
    }
  });

  it('keeps food away from the reflection of a poison', () => {
    const foodKinds = [{ kind: 'apple' }, { kind: 'poison', deadly: true }];
    for (const seed of range(20)) {
      const { food } = createGame({
        seed,
        cols: 10,
        rows: 10,
        food: 10,
        foodKinds,
        ...mix('mirror'),
      });
      const kindAt = (x, y) => food.find((each) => each.x === x && each.y === y)?.kind;
      expect(food.map(({ x, y, kind }) => `${kind} ${kindAt(9 - x, 9 - y)}`)).not.toContain(
        'apple poison',
      );
    }
  });

  it('leaves a move on which the twins meet out of safeMoves', () => {
    expect(press(start('mirror', { seed: 1 }), 'ddddrrrr').safeMoves()).toEqual(['up', 'down']);
    expect(press(start('mirror', { seed: 1, cols: 16 }), 'ddddrrrr').safeMoves()).toEqual([
      'up',
      'down',
    ]);
  });

  it.each([
    ['gates', 'gate-vertical'],
    ['shields', 'shield-right'],
    ['mines', 'fire'],
  ])("knows the twin's %s in safeMoves", (name, tile) => {
    const game = start(`mirror ${name}`, { seed: 1, food: 0 });
    game.edit({ type: 'set-tile', cell: game.neighbor(game.snakes[1].head, 'left')!, tile });
    expect(game.safeMoves()).toEqual(['up', 'down']);
  });

  it('starts a lopsided map where both twins can live', () => {
    const map = mapOf('#....... ....#... ........ ........ ....#... ........');
    expect(playUntil(createGame({ seed: 1, map, ...mix('mirror') }), 20).result).toBeUndefined();
  });

  it.each([
    [
      '...... ####.. ..>.#. ####.. ...... ...... ...... ......',
      'a start that both twins can survive',
    ],
    ['1..... ...... ...... ...... ...... 1.....', 'portals that lie opposite each other'],
  ])('refuses %s, since it needs %s', (map, need) => {
    expect(() => createGame({ map: mapOf(map), ...mix('mirror') })).toThrow(need);
  });

  it('refuses a room that a few bites fill, where food cannot be avoided', () => {
    const map = mapOf('...#.... ..###... .##....# #..#...# .#...##. ..#....# #....... ....#...');
    for (const board of [{ map }, boards.rubble(40)]) {
      expect(() => createGame({ ...board, ...mix('mirror') })).toThrow('both twins can survive');
    }
  });

  it('takes portals that lie opposite each other', () => {
    const map = mapOf('1....2 ...... ...... ...... ...... 2....1');
    expect(createGame({ map, ...mix('mirror') }).portals).toHaveLength(2);
  });
});

describe('zen', () => {
  const canMove = (game: Game) =>
    directions.some((way) => {
      const { head } = press(game.clone(), way[0]).snakes[0];
      return JSON.stringify(head) !== JSON.stringify(game.snakes[0].head);
    });

  it('plays on where an arrow points at a spike', () => {
    const game = press(start('arrows spikes zen', { seed: 1 }), '--urd--r--uld-l-ur-----');
    expect(canMove(game)).toBe(true);
  });

  it('grows no spikes round a head that waits at a wall', () => {
    expect(canMove(press(start('spikes zen', { seed: 1 }), '-'.repeat(20)))).toBe(true);
  });

  it('does not flip a head into stone that shuts it in', () => {
    const game = scene('......\n......\naa>*..\n......\n......\n......', mix('flip statues zen'));
    for (const y of [1, 3]) game.edit({ type: 'set-tile', cell: { x: 0, y }, tile: 'stone' });
    expect(press(game, '-').snakes[0].head).toEqual({ x: 3, y: 2 });
  });

  it('turns round in a dead end', () => {
    const game = press(scene('...###\naa>...\n...###', mix('zen')), '---');
    expect(game.snakes[0]).toMatchObject({ head: { x: 3, y: 1 }, direction: 'left', length: 3 });
  });

  it('gives up a cell if both of its ends are in dead ends', () => {
    const game = scene('##.#\naa>.\n####', mix('zen'));
    game.edit({ type: 'grow', by: 1 });
    press(game, '----');
    expect([canMove(game), game.snakes[0].length]).toEqual([true, 3]);
  });
});

it.each([
  ['mines', 10, 9],
  ['statues', 6, 6],
  ['spikes', 6, 6],
  ['keys', 6, 6],
])('fills a board of %s only when the snake is as long as the floor', (name, cols, rows) => {
  for (const seed of range(4)) {
    const foodKinds = [{ kind: 'apple', grow: 3 }];
    const game = playUntil(start(`${name} zen`, { seed, cols, rows, foodKinds }), 3000);
    expect([game.result?.reason, openCells(game)]).toEqual(['filled', []]);
    expect(game.snakes[0].length).toBeGreaterThanOrEqual(cols * rows);
  }
});

it.each(['holes', 'phase', 'zen'])('%s fills a board only once no open cell shows', (name) => {
  /** Grows as long as the floor, but lies twice on one cell. */
  function crossItself(mode: Mode): Game {
    const game = scene('.a>\n..*\n#..', { modes: [mode], food: 0 });
    game.edit({ type: 'grow', by: 20 });
    return press(game, 'ddluul');
  }
  expect(crossItself(firstVersions.find((mode) => mode.name === name)!).status).toBe('won');
  const game = crossItself(modes[name]);
  expect([game.status, openCells(game).length]).toEqual(['playing', 1]);
  press(game, 'd');
  expect([game.result?.reason, game.snakes[0].length]).toEqual(['filled', 9]);
});

it('saves a snake that has outgrown the board, and lets it grow on', () => {
  const game = scene('aa>.\n....', { ...mix('zen'), food: 0 });
  game.edit({ type: 'grow', by: 200 });
  press(game, 'dlur'.repeat(20));
  const restored = restoreGame(game.snapshot(), mix('zen'));
  for (const each of [game, restored]) press(each, 'dlur'.repeat(20));
  expect(restored.snakes[0].body()).toEqual(game.snakes[0].body());
  expect(game.snakes[0].length).toBe(163);
});

it('counts rotten food as no meal', () => {
  const options = { ...presets.marathon, seed: 1, maxTicks: 300, ...mix('dizzy') };
  const game = createGame(options);
  let staggers = 0;
  while (!game.result) {
    const { head } = game.snakes[0];
    const [, rot = head] = game.food;
    const far = (way) => {
      const { x, y } = game.neighbor(head, way)!;
      return Math.abs(x - rot.x) + Math.abs(y - rot.y);
    };
    game.turn(game.safeMoves().sort((a, b) => far(a) - far(b))[0] ?? 'up');
    staggers += game.step().filter((event) => event.type === 'mode').length;
  }
  const { length, growth } = game.snakes[0];
  expect(staggers).toBeGreaterThan(4);
  expect(verifyReplay(encodeReplay(game), options)).toMatchObject({
    ok: true,
    eaten: length + growth - 5,
  });
});
