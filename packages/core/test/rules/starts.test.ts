import { createGame, mazes, restoreGame, type GameOptions, type GameView } from '@snake/core';
import { describe, expect, test } from 'vitest';
import { distance, Grid } from '../model/grid.js';
import { cellsOf, range } from '../support/observe.js';
import { draw, expectBoard } from '../support/picture.js';

const sides = [...range(8).map((i) => 9 + i), 21, 30];
const sizes = [
  ...sides.flatMap((cols) => sides.map((rows) => ({ cols, rows }))),
  { cols: 60, rows: 31 },
];

/** The sizes at which a game is not as it should be. */
function failing(options: GameOptions, isRight: (game: GameView) => boolean) {
  return sizes.filter((size) => !isRight(createGame({ ...size, ...options, seed: 1 })));
}

test.each<[GameOptions, string]>([
  [{ cols: 6, rows: 2 }, '...... \n .aa>..'],
  [{ cols: 7, rows: 2, length: 6 }, '....... \n aaaaa>.'],
  [{ cols: 3, rows: 2 }, '... \n a>.'],
  [{ cols: 4, rows: 2, wrap: true, start: [{ x: 0, y: 0, direction: 'right' }] }, '>.aa \n ....'],
])('a lone snake starts as it fits: %j', (options, picture) => {
  expectBoard(createGame({ ...options, food: 0 }), picture);
});

test('four rivals start round the first food', () => {
  expectBoard(
    createGame({ cols: 9, rows: 7, players: 4 }),
    `.........
     .cc>.....
     aa>......
     ....*....
     ......<bb
     .....<dd.
     .........`,
  );
});

test('a rival whose place is walled takes the first row with room', () => {
  expectBoard(
    createGame({ map: '##.....\n..>....\n....#..\n.......', players: 2, length: 2, food: 0 }),
    `##b>...
     .a>....
     ....#..
     .......`,
  );
});

test('a rival is not started in a room that is sealed off from the others', () => {
  const map = `
    ........
    ########
    ..>.....
    .....#..
    ........
    ........`;
  expect(createGame({ map, players: 2 }).snakes[1].head.y).toBeGreaterThan(1);
});

describe.each([undefined, ...mazes])('from 9x9 up, with maze %s', (maze) => {
  test.each([2, 3, 4])(
    '%i rivals have rows of their own and are equally near the first food',
    (players) => {
      const isFair = ({ snakes, food }: GameView) =>
        new Set(snakes.map(({ head }) => head.y)).size === players &&
        new Set(snakes.map(({ head }) => distance(head, food[0]))).size === 1;
      expect(failing({ maze, players }, isFair)).toEqual([]);
    },
  );

  test.each([1, 2, 4])('each of %i heads has three clear cells ahead', (players) => {
    const isClear = (game: GameView) =>
      game.snakes.every(({ head, direction, length }) =>
        [1, 2, 3].every((by) => {
          const x = head.x + (direction === 'right' ? by : -by);
          return length === 3 && game.cellAt(x, head.y) === 'empty';
        }),
      );
    expect(failing({ maze, players, food: 0 }, isClear)).toEqual([]);
  });
});

test('each pair of rivals is mirrored, in all rows or all but the last', () => {
  const isMirrored = ({ cols, rows, options: { start } }: GameView) =>
    [0, 2].every((i) => {
      const [a, b] = start.slice(i);
      const spare = (cols + rows) % 2;
      return (
        a.x + b.x === cols - 1 && a.y + b.y === rows - 1 - spare && a.direction !== b.direction
      );
    });
  expect(failing({ players: 4 }, isMirrored)).toEqual([]);
});

test.each(mazes)('the %s maze has walls, and all its floor is connected', (maze) => {
  const isConnected = (game: GameView) => {
    const grid = new Grid(game.cols, game.rows, false);
    const walls = cellsOf(game).filter(({ x, y }) => game.cellAt(x, y) === 'wall');
    for (const { x, y } of walls) grid.walls[y][x] = true;
    const floor = grid.reach([game.snakes[0].head]);
    return walls.length > 0 && floor.length + walls.length === grid.cells.length;
  };
  expect(failing({ maze }, isConnected)).toEqual([]);
});

test("a maze adds to a map's walls, and spares its portals and the way ahead", () => {
  expectBoard(
    createGame({ map: '..>....\n...#...\n0.....0', maze: 'box', food: 0 }),
    `aa>...#
     #..#..#
     0#####0`,
  );
});

test('a maze is also drawn in a sealed room, when a rival has had to find a place', () => {
  const map = '........\n########\n..>.....\n.....#..\n........\n........';
  const game = createGame({ map, maze: 'box', players: 2, food: 0 });
  expect(draw(game)[0]).toBe('########');
  expect(draw(restoreGame(game.snapshot()))).toEqual(draw(game));
});
