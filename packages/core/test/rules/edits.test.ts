import { createGame, defineMode, encodeReplay, loadReplay, type Edit } from '@snake/core';
import { expect, test } from 'vitest';
import { observe } from '../support/observe.js';
import { expectBoard, film, scene } from '../support/picture.js';
import { refusal } from '../support/refusal.js';

const picture = `aa>.*
                 0.#.0`;
const at = (x: number, y: number) => ({ x, y });

test.each<[Edit, string]>([
  [{ type: 'add-food', cell: at(3, 0) }, 'aa>** \n 0.#.0'],
  [{ type: 'add-wall', cell: at(1, 1) }, 'aa>.* \n 0##.0'],
  [{ type: 'remove-food', cell: at(4, 0) }, 'aa>.. \n 0.#.0'],
  [{ type: 'remove-wall', cell: at(2, 1) }, 'aa>.* \n 0...0'],
  [{ type: 'move-food', from: at(4, 0), to: at(1, 1) }, 'aa>.. \n 0*#.0'],
  [{ type: 'grow', by: -1 }, '.a>.* \n 0.#.0'],
  [{ type: 'grow', by: -99 }, '..>.* \n 0.#.0'],
])('%j is made at once, counted and returned', (change, after) => {
  const game = scene(picture);
  const { edits } = game;
  expect(game.edit(change)).toEqual(change);
  expectBoard(game, after);
  expect(game).toMatchObject({ edits: edits + 1, status: 'ready' });
  expect(game.step().filter(({ type }) => type !== 'eat')).toEqual([]);
});

test.each<[unknown, string]>([
  [{ type: 'add-wall', cell: at(0, 0) }, 'cell'],
  [{ type: 'add-wall', cell: at(4, 0) }, 'cell'],
  [{ type: 'add-food', cell: at(0, 1) }, 'cell'],
  [{ type: 'add-food', cell: at(2, 1) }, 'cell'],
  [{ type: 'add-food', cell: at(5, 0) }, 'cell'],
  [{ type: 'add-food', cell: at(0.5, 0) }, 'cell'],
  [{ type: 'add-food', cell: null }, 'cell'],
  [{ type: 'add-food', kind: 'pear' }, 'kind'],
  [{ type: 'remove-food', cell: at(3, 0) }, 'cell'],
  [{ type: 'remove-food' }, 'cell'],
  [{ type: 'remove-wall', cell: at(-1, 0) }, 'cell'],
  [{ type: 'grow', by: 1.5 }, 'by'],
  [{ type: 'grow', by: 1, player: 1 }, 'player'],
  [{ type: 'score', by: NaN }, 'by'],
  [{ type: 'score', by: 1, cell: at(0, 0) }, 'cell'],
  [{ type: 'set-tick', tickMs: 0 }, 'tickMs'],
  [{ type: 'constructor' }, 'type'],
  [null, 'type'],
])('%j is refused for its %s, and leaves no trace', (change, field) => {
  const game = scene(picture);
  const before = [observe(game), game.snapshot()];
  expect(refusal(() => game.edit(change as Edit))).toMatchObject({ code: 'invalid', field });
  expect([observe(game), game.snapshot()]).toEqual(before);
});

test('growth by an edit comes a cell a tick', () => {
  film(
    `>...  a>..  aa>.  .aa>
     ....  ....  ....  ....`,
    { first: (game) => game.edit({ type: 'grow', by: 2 }) },
  );
});

test('points by an edit win on the next tick', () => {
  const game = scene('>...\n....', { targetScore: 5 });
  game.step();
  game.edit({ type: 'score', by: 5 });
  expect(game).toMatchObject({ score: 5, status: 'playing' });
  game.step();
  expect(game.status).toBe('won');
});

test('pace scoring refuses a score edit', () => {
  const game = scene(picture, { scoring: 'pace' });
  expect(refusal(() => game.edit({ type: 'score', by: 1 })).message).toContain('points scoring');
});

test('with no cell, the seed picks a free one, until none is left', () => {
  const game = scene('>.#.\n###.');
  expect(game.edit({ type: 'add-food' })).toEqual({ type: 'add-food', cell: at(1, 0) });
  expect(game.edit({ type: 'add-wall' })).toBeUndefined();
  expect(game.edits).toBe(1);
});

test('food that a wall cuts off stays, and other food takes its place', () => {
  film(
    `>..*  *>#*
     ####  ####`,
    { food: 1, first: (game) => game.edit({ type: 'add-wall', cell: at(2, 0) }) },
  );
});

test('an opened door lets food into the room behind it', () => {
  const game = scene('>.#.\n###.', { food: 9 });
  game.edit({ type: 'remove-wall', cell: at(2, 0) });
  game.step();
  expectBoard(
    game,
    `*>**
     ###*`,
  );
});

test('food behind an opened door counts again', () => {
  film(
    `>..#*  .>..*
     #####  #####`,
    { food: 1, first: (game) => game.edit({ type: 'remove-wall', cell: at(3, 0) }) },
  );
});

test('an ended game takes no edit', () => {
  const game = scene('.>\n..');
  game.step();
  expect(game.edit({ type: 'add-wall' })).toBeUndefined();
  expect(game.edits).toBe(0);
});

test('the record of an edit is a copy', () => {
  const game = scene(picture);
  const change = { type: 'add-wall' as const, cell: at(1, 1) };
  game.edit(change);
  const saved = game.snapshot();
  change.cell.x = 3;
  expect(game.snapshot()).toEqual(saved);
});

test('a reversed snake faces away from its neck, and drops its waiting turns', () => {
  const { game } = film('.aa>  ..aa \n ....  ...v', { turns: ['d'] });
  game.turn('left');
  game.edit({ type: 'reverse' });
  game.step();
  expectBoard(game, '.<aa \n ....');
});

test('a kill that ends the game does so at once', () => {
  const game = scene(picture);
  game.edit({ type: 'kill', reason: 'quit' });
  expect(game).toMatchObject({ status: 'over', tick: 0, result: { reason: 'quit', winner: null } });
});

test('moved food keeps its age and its place in the list', () => {
  const game = createGame({ seed: 1, food: 2, foodKinds: [{ kind: 'apple', lifetime: 3 }] });
  game.step();
  game.edit({ type: 'move-food', from: game.food[0], to: at(0, 0) });
  expect(game.food[0]).toEqual({ x: 0, y: 0, kind: 'apple', expiresAt: 3 });
});

test('changedCells holds the changes of the last tick and since, each once', () => {
  const game = scene('a>*.\n....');
  game.step();
  game.edit({ type: 'add-wall', cell: at(0, 1) });
  game.edit({ type: 'remove-wall', cell: at(0, 1) });
  expect(game.changedCells).toEqual([at(2, 0), at(0, 1)]);
  game.step();
  expect(game.changedCells).toEqual([]);
});

test("hostEdits counts a host's edits, in a copy and a replay too, and not a mode's", () => {
  const builder = defineMode({
    name: 'builder',
    version: 1,
    afterTick: ({ game, edit }) => void edit({ type: 'add-wall', cell: { x: game.tick, y: 0 } }),
  });
  const game = createGame({ seed: 1, food: 0, modes: [builder] });
  game.step();
  expect([game.edits, game.hostEdits]).toEqual([1, 0]);
  game.edit({ type: 'score', by: 1 });
  game.edit({ type: 'add-food', cell: { x: 0, y: 5 } });
  game.step();
  const playback = loadReplay(encodeReplay(game), { modes: [builder] });
  playback.seek(2);
  expect([game, game.clone(), playback.game].map(({ hostEdits }) => hostEdits)).toEqual([2, 2, 2]);
});
