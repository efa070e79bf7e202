import {
  createGame,
  createHiddenGame,
  encodeReplay,
  loadReplay,
  restoreGame,
  verifyReplay,
  type Edit,
  type Game,
  type GameOptions,
  type HiddenGame,
} from '@snake/core';
import { askBots, createSurvivor } from '@snake/core/bots';
import { race, type Contender, type Settings } from '../measure.js';
import { printTable } from '../report.js';
import { mapOf, on, sideAt, type Case, type Row } from './case.js';
import { openBoard, openLap, playLaps } from './cycle.js';
import { livesRows } from './lives.js';
import { versionRows } from './versions.js';

function played(scale: number, ticks: number, more: GameOptions = {}, grow = 0): Game {
  const game = createGame({ ...openBoard(sideAt(scale), 1), ...more });
  if (grow) game.edit({ type: 'grow', by: grow });
  playLaps(game, openLap(sideAt(scale)), ticks);
  return game;
}

const halfFull = (scale: number): Game => played(scale, 500 * scale, {}, 500 * scale);
const aged = (scale: number): Game => played(scale, 10_000 * scale);

/** Its food does not grow the snake, so it can go on for ever as it is. */
function steady(scale: number, food: number, lifetime?: number): Game {
  return played(scale, 0, { food, foodKinds: [{ kind: 'apple', grow: 0, lifetime }] });
}

function nearlyFull(scale: number): Game {
  const game = steady(scale, 1);
  game.edit({ type: 'grow', by: game.cols * game.rows - game.options.length - 10 });
  return game;
}

function thousandTicks(make: (scale: number) => Game): Case {
  return (scale) => {
    const game = make(scale);
    const lap = openLap(sideAt(scale));
    return () => playLaps(game, lap, game.tick + 1000);
  };
}

const editPair = (options: GameOptions, add: Edit, remove: 'remove-food' | 'remove-wall'): Case =>
  on(
    (scale) => createGame({ cols: sideAt(scale), rows: sideAt(scale), seed: 1, ...options }),
    (game) => {
      const added = game.edit(add);
      return (
        added && 'cell' in added && added.cell && game.edit({ type: remove, cell: added.cell })
      );
    },
  );

const pillars = (scale: number, sign = '#'): string =>
  mapOf(scale, (x, y) => (x % 4 === 1 && y % 4 === 1 ? sign : '.'));

const placing = (game: Game): Edit => ({ type: 'place-snake', body: game.snakes[0]?.body() ?? [] });

/** Puts a snake where it is, on a fresh copy now and then, since the history grows with each edit. */
const placingOn =
  (make: (scale: number) => Game): Case =>
  (scale) => {
    const first = make(scale);
    const edit = placing(first);
    let game = first.clone();
    return () => (game.hostEdits < 100 ? game : (game = first.clone())).edit(edit);
  };

function withPlacings(scale: number): string {
  const game = halfFull(scale);
  for (let i = 0; i < 10; i++) game.edit(placing(game));
  return encodeReplay(game);
}

const hidden = (scale: number): HiddenGame => createHiddenGame(openBoard(sideAt(scale), 1));

const savedText = (game: Game): string => JSON.stringify(game.snapshot());

const restoring = (make: (scale: number) => Game): Case =>
  on(
    (scale) => savedText(make(scale)),
    (text) => restoreGame(text),
  );

function withDoor(scale: number): Game {
  const game = played(scale, 0, { food: 0 });
  for (let i = 0; i < 500 * scale; i++) {
    game.edit({ type: 'add-wall', cell: { x: 5, y: 5 } });
    game.edit({ type: 'remove-wall', cell: { x: 5, y: 5 } });
  }
  return game;
}

/** Two survivors play, and the server checks the second. Their food does not grow them, so both last. */
function verifyingDuel(
  sideOf: (scale: number) => number,
  ticksOf: (scale: number) => number,
): Case {
  return (scale) => {
    const [side, maxTicks] = [sideOf(scale), ticksOf(scale)];
    const foodKinds = [{ kind: 'apple', grow: 0 }];
    const options = { seed: 1, cols: side, rows: side, players: 2, foodKinds, maxTicks };
    const survivor = createSurvivor();
    const game = createGame(options);
    while (!game.result) {
      for (const { player, direction } of askBots(game, [survivor, survivor])) {
        if (direction) game.turn(direction, player);
      }
      game.step();
    }
    const text = encodeReplay(game);
    return () => {
      const verdict = verifyReplay(text, options, { bots: [undefined, survivor] });
      if (!verdict.ok || verdict.ticks < maxTicks) throw new Error('The duel was cut short');
    };
  };
}

const rows: Row[] = [
  ['createGame, open board', 10, on(sideAt, (side) => createGame({ cols: side, rows: side }))],
  [
    'createGame, maze',
    10,
    on(sideAt, (side) => createGame({ cols: side, rows: side, maze: 'rooms' })),
  ],
  ['createGame, map', 10, on(pillars, (map) => createGame({ map }))],
  [
    'createGame, 300 foods',
    10,
    on(sideAt, (side, scale) => createGame({ cols: side, rows: side, food: 300 * scale })),
  ],
  [
    'createGame, map with a legend',
    10,
    on(
      (scale) => pillars(scale, 'a'),
      (map) => createGame({ map, legend: { a: 'apple' } }),
    ),
  ],
  ['createHiddenGame', 10, on((scale) => scale, hidden)],
  ['its view', 1, on(hidden, ({ view }) => view().tick)],
  ['a clone of its view', 10, on(hidden, ({ view }) => view().clone())],
  [
    '1,000 ticks against a clock',
    1,
    thousandTicks((scale) => played(scale, 0, { food: 0, maxMs: 1e15 })),
  ],
  ['1,000 ticks, 300 foods', 1, thousandTicks((scale) => steady(scale, 300 * scale))],
  [
    '1,000 ticks, 300 expiring foods',
    10,
    thousandTicks((scale) => steady(scale, 300 * scale, 100)),
  ],
  ['1,000 ticks, all but 10 cells full', 1, thousandTicks(nearlyFull)],
  [
    'advance(16)',
    1,
    on(
      (scale) => played(scale, 1, { wrap: true, food: 0 }),
      (game) => game.advance(16),
    ),
  ],
  ['cellAt', 1, on(halfFull, (game) => game.cellAt(5, 5))],
  ['neighbor', 1, on(halfFull, (game) => game.neighbor({ x: 5, y: 5 }, 'up'))],
  ['safeMoves', 1, on(halfFull, (game) => game.safeMoves())],
  ['segment', 1, on(halfFull, (game) => game.snakes[0]?.segment(400))],
  ['body, 500 cells', 10, on(halfFull, (game) => game.snakes[0]?.body())],
  ['clone, half full', 10, on(halfFull, (game) => game.clone())],
  ['edit, a food in and out', 1, editPair({}, { type: 'add-food' }, 'remove-food')],
  ['edit, a wall in and out', 1, editPair({}, { type: 'add-wall' }, 'remove-wall')],
  ['edit, the same in a maze', 1, editPair({ maze: 'rooms' }, { type: 'add-wall' }, 'remove-wall')],
  ['edit, place a short snake', 1, placingOn((scale) => played(scale, 0))],
  ['edit, place 500 cells', 10, placingOn(halfFull)],
  [
    'clone, and edit to end the game',
    10,
    on(halfFull, (game) => game.clone().edit({ type: 'end', status: 'won', reason: 'exit' })),
  ],
  ...livesRows,
  ['encodeReplay, 10,000 ticks', 10, on(aged, encodeReplay)],
  ['snapshot, 10,000 ticks', 10, on(aged, (game) => game.snapshot())],
  ['snapshot as JSON, half full', 10, on(halfFull, savedText)],
  ['restoreGame, 10,000 ticks', 10, restoring(aged)],
  ['restoreGame, half full', 10, restoring(halfFull)],
  ['restoreGame, 1,000 wall edits', 10, restoring(withDoor)],
  [
    'verifyReplay with a bot, 500 ticks',
    10,
    verifyingDuel(
      () => 32,
      (scale) => 500 * scale,
    ),
  ],
  ['the same, on a larger board', 1, verifyingDuel(sideAt, () => 500)],
  ['loadReplay, 500 cells placed ten times', 10, on(withPlacings, (text) => loadReplay(text))],
  ...versionRows,
  [
    'seek at random, 10,000 ticks',
    10,
    on(
      (scale) => loadReplay(encodeReplay(aged(scale))),
      (playback) => playback.seek((playback.game.tick + playback.ticks * 0.618) % playback.ticks),
    ),
  ],
];

function forAbout(ms: number, call: () => unknown): Contender {
  return () => () => {
    const deadline = performance.now() + ms;
    let calls = 0;
    for (let batch = 1; performance.now() < deadline; calls += batch, batch *= 2) {
      for (let i = 0; i < batch; i++) call();
    }
    return calls;
  };
}

export function run({ quick }: Settings): void {
  const ms = quick ? 1 : 30;
  printTable(
    'Other calls on 32x32, and with ten times the cells, foods or ticks, in microseconds',
    ['Call', 'Usual', 'Ten times', 'Growth', 'Growth of the job'],
    rows.map(([name, job, setUp]) => {
      const { usual, large } = race(
        { usual: forAbout(ms, setUp(1)), large: forAbout(ms, setUp(10)) },
        quick ? 1 : 12,
      );
      return [name, usual / 1e3, large / 1e3, large / usual, job];
    }),
  );
}
