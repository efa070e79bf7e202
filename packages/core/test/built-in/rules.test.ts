import { createGame, directions, type Cell, type Game, type GameOptions } from '@snake/core';
import * as modes from '@snake/core/modes';
import { describe, expect, it } from 'vitest';
import { range } from '../support/observe.js';
import { film, scene } from '../support/picture.js';
import { playTick } from './play.js';
import { tilesOf, view } from './view.js';

type Name = keyof typeof modes;

const only = (name: Name) => ({ modes: [modes[name]] });
const start = (name: Name, options?: GameOptions) =>
  createGame({ seed: 1, cols: 17, rows: 15, ...only(name), ...options });
const cellOf = ({ x, y }: Cell) => ({ x, y });
const lay = (game: Game, x: number, y: number, tile: string) =>
  game.edit({ type: 'set-tile', cell: { x, y }, tile });

/** Plays a letter a tick: u, r, d, l, or a dot for no press. */
const press = (game: Game, letters: string) =>
  [...letters].flatMap((letter) => {
    const direction = directions.find((name) => name[0] === letter);
    if (direction) game.turn(direction);
    return game.step();
  });

/** Lets a bot play until something is so. */
function playTill(game: Game, isDone: () => unknown): Game {
  while (!isDone()) {
    expect(game.result).toBeUndefined();
    playTick(game);
  }
  return game;
}

/** Lets a bot play until a mode emits an event, and returns the event's data. */
function dataOf(game: Game, name: string): any {
  for (;;) {
    expect(game.result).toBeUndefined();
    const event = playTick(game).find((event) => event.type === 'mode' && event.name === name);
    if (event?.type === 'mode') return event.data;
  }
}

function expectView(game: Game, picture: string): void {
  expect(view(game).join('\n')).toBe(picture.trim().replace(/\s*\n\s*/g, '\n'));
}

it('walls: adds one for every second food', () => {
  const game = start('walls');
  for (const score of [1, 2, 3, 4, 5, 6]) {
    playTill(game, () => game.score === score);
    expect(view(game).join().match(/#/g)?.length ?? 0).toBe(score >> 1);
  }
});

it('gates: builds one round every second food, and keeps it', () => {
  const game = start('gates');
  for (const score of [1, 2, 3, 4, 5, 6]) {
    playTill(game, () => game.score === score);
    const [{ x, y }] = game.food;
    expect([tilesOf(game, 'gate').length, !game.tileAt(x, y)]).toEqual([
      (score + 1) >> 1,
      score % 2 === 0,
    ]);
  }
});

it('gates: lets a head warp into a gate from any side, and steers it out', () => {
  const game = scene('aa>*..\n......\n......\n...*..\n......\n......', {
    modes: [modes.gates, modes.warp],
  });
  lay(game, 3, 3, 'gate-vertical');
  press(game, '..');
  expect(game.snakes[0]).toMatchObject({ alive: true, score: 1, head: { x: 3, y: 2 } });
});

it('gates: lets a snake through along the axis, and neither in nor out across it', () => {
  const through = (tile: string, letters: string) => {
    const game = start('gates', { food: 0 });
    lay(game, 9, 7, tile);
    press(game, letters);
    return game.result?.reason;
  };
  expect(through('gate-horizontal', '..')).toBeUndefined();
  expect(through('gate-horizontal', '.u')).toBe('gate');
  expect(through('gate-vertical', '.')).toBe('gate');
  expect(through('gate-vertical', 'urdd')).toBeUndefined();
});

describe('warp', () => {
  it('takes the head from one food to the other, for one point', () => {
    const { game, events } = film(
      `aa>*..  aaa...  .aa...
       ......  ......  ......
       .*....  .>....  .a>...`,
      only('warp'),
    );
    expect(game.score).toBe(1);
    expect(events[1]).toMatchObject({ data: { from: { x: 3, y: 0 }, to: { x: 1, y: 2 } } });
  });

  it.each([
    [1, 2],
    [2, 2],
    [3, 4],
  ])('rounds %i foods up to %i', (food, count) => {
    const game = start('warp', { food });
    expect(game.food).toHaveLength(count);
    dataOf(game, 'warp');
    game.step();
    expect(game.food).toHaveLength(count);
  });
});

it('holes: lets a head cross a body on every second cell', () => {
  const loop = (letters: string) => {
    const game = start('holes', { length: 7, food: 0 });
    press(game, letters);
    return game.result?.reason;
  };
  expect(loop('.uld.')).toBeUndefined();
  expect(loop('uld')).toBe('self');
});

describe('flip', () => {
  it('swaps head and tail at a bite', () => {
    film(
      `..aa>*.  ..<aaa.  .<aaa..
       .......  .......  .......`,
      only('flip'),
    );
  });

  it('swerves from a wall that the new head faces, but only at first', () => {
    const game = scene('aa>*\n....\n....\n....', only('flip'));
    press(game, '....');
    expect(game.snakes[0]).toMatchObject({ alive: true, head: { x: 0, y: 3 } });
    press(game, '.');
    expect(game.result?.reason).toBe('wall');
  });

  it('leaves a tail that is shut in', () => {
    film(
      `aa>*.  aaa>.
       #####  #####`,
      only('flip'),
    );
  });
});

describe('wings', () => {
  it('moves food diagonally on every second tick, and bounces it', () => {
    const game = start('wings', { cols: 4, rows: 40, start: [{ x: 0, y: 2, direction: 'down' }] });
    game.edit({ type: 'move-food', from: game.food[0], to: { x: 1, y: 36 } });
    const path = range(9).map(() => (press(game, '..'), game.food[0]));
    path.slice(1).forEach(({ x, y }, i) => {
      expect([Math.abs(x - path[i].x), Math.abs(y - path[i].y)]).toEqual([1, 1]);
    });
    expect(new Set(path.map(({ x }) => x)).size).toBe(4);
  });

  it('flies on when a head is about to bite, and tells a bot where to meet it', () => {
    const game = scene('.........\naa>....*.\n.........', only('wings'));
    press(game, '.....');
    expect(game.score).toBe(0);

    const chase = start('wings');
    const [meeting] = chase.goals().map(cellOf);
    const { head } = chase.snakes[0];
    expect(meeting).not.toEqual(cellOf(chase.food[0]));
    const moves = Math.abs(meeting.x - head.x) + Math.abs(meeting.y - head.y);
    const path = range(moves + 1).map(
      () => (press(chase, 'dlur'[chase.tick % 4]), cellOf(chase.food[0])),
    );
    expect(path.slice(-3)).toContainEqual(meeting);
  });
});

it('magnet: slides food into the path of a head that is near', () => {
  film(
    `aa>......  .aa>.....  ..aa>....  ...aa>*..  ...aaa>..
     .........  .........  ......*..  .........  .........
     ......*..  ......*..  .........  .........  .........`,
    only('magnet'),
  );
});

it.each(['magnet', 'wings'] as const)('%s: never moves a poison', (name) => {
  const foodKinds = [{ kind: 'apple' }, { kind: 'poison', deadly: true }];
  const game = scene('aa>......\n.........\n.....P...\n.........', { ...only(name), foodKinds });
  press(game, '......');
  expect(game.food.map(cellOf)).toEqual([{ x: 5, y: 2 }]);
});

describe('mirror', () => {
  it('keeps the twin opposite, and as long', () => {
    const game = start('mirror');
    playTill(game, () => game.score === 4);
    playTick(game);
    const [snake, twin] = game.snakes;
    expect(twin.body()).toEqual(snake.body().map(({ x, y }) => ({ x: 16 - x, y: 14 - y })));
    expect(twin).toMatchObject({ length: 7, score: 4 });
  });

  it("ends with the twin's crash, which safeMoves foresees", () => {
    const game = start('mirror', { food: 0 });
    game.edit({ type: 'add-wall', cell: game.neighbor(game.snakes[1].head, 'left') });
    expect(game.safeMoves()).toEqual(['up', 'down']);
    game.step();
    expect(game.result?.reason).toBe('wall');
  });
});

it('keys: keeps food in a solid box until a head takes its key', () => {
  const game = start('keys');
  const [box] = game.food.map(cellOf);
  const [key] = tilesOf(game, 'key');
  expect(tilesOf(game, 'lock')).toEqual([box]);
  expect(game.cellAt(box.x, box.y)).toBe('wall');
  expect(dataOf(game, 'unlock')).toEqual({ cell: box, key });
  expect(game.snakes[0].head).toEqual(key);
  expect([game.cellAt(box.x, box.y), tilesOf(game, '')]).toEqual(['food', []]);
});

describe('crates', () => {
  it('turns a crate on its mark into food', () => {
    const game = start('crates');
    const [mark] = tilesOf(game, 'mark');
    expect(tilesOf(game, 'crate')).toEqual(game.food.map(cellOf));
    expect(dataOf(game, 'open')).toEqual({ cell: mark });
    expect([game.score, game.food.map(cellOf), tilesOf(game, '')]).toEqual([0, [mark], []]);
  });

  it('brings back a crate that is pushed past its mark to the edge', () => {
    const game = range(50)
      .map((seed) => start('crates', { seed }))
      .find(
        (game) => game.food[0].y === 7 && game.food[0].x > 8 && tilesOf(game, 'mark')[0].y !== 7,
      )!;
    const events = press(game, '.......').filter((event) => event.type === 'mode');
    expect(events.at(-1)).toMatchObject({ name: 'return', data: { from: { x: 15, y: 7 } } });
    expect(game.result).toBeUndefined();
  });
});

describe('dizzy', () => {
  it('keeps a patch of rotten food round each food', () => {
    const game = start('dizzy');
    for (const score of [0, 1, 2, 3]) {
      playTill(game, () => game.score === score);
      const [apple, ...rot] = game.food.toSorted((a, b) => a.kind.localeCompare(b.kind));
      expect(new Set(rot.map(({ kind }) => kind))).toEqual(new Set(['rotten']));
      for (const { x, y } of rot) expect(Math.hypot(apple.x - x, apple.y - y)).toBeLessThan(3);
    }
  });

  it('leaves a clean way to the food, even through narrow doors', () => {
    for (const seed of range(40)) {
      const game = start('dizzy', { seed, cols: 10, rows: 9, maze: 'rooms' });
      const isClean = ({ x, y }: Cell) =>
        game.cellAt(x, y) !== 'wall' &&
        !game.food.some((f) => f.kind === 'rotten' && f.x === x && f.y === y);
      const found = new Map([['', game.snakes[0].head]]);
      for (const from of found.values()) {
        const sides = directions.map((way) => game.neighbor(from, way) ?? from);
        for (const cell of sides.filter(isClean)) found.set(`${cell.x},${cell.y}`, cell);
      }
      expect([...found.values()]).toContainEqual(cellOf(game.food[0]));
    }
  });

  it('ignores six moves after a rotten bite, and crashes in none', () => {
    for (const seed of range(20)) {
      const [left, right] = ['ululul', 'drdrdr'].map((letters) => {
        const game = scene('.....\n.....\naa>R.\n.....\n.....', { ...only('dizzy'), seed });
        press(game, `.${letters}`);
        return game;
      });
      expect(view(left)).toEqual(view(right));
      expect(left.snakes[0]).toMatchObject({ alive: true, length: 3, score: 0 });
    }
  });

  it('gives the steering back', () => {
    const game = start('dizzy', { cols: 30, rows: 30, food: 0 });
    game.edit({ type: 'add-food', kind: 'rotten', cell: { x: 16, y: 15 } });
    press(game, '.......');
    const [way] = game.safeMoves().filter((way) => way !== game.snakes[0].direction);
    press(game, way[0]);
    expect(game.snakes[0].direction).toBe(way);
  });
});

it('phase: lets a head cross the body as it lay at a bite, but not the new cells', () => {
  const loop = (letters: string) => {
    const game = start('phase', { length: 8, food: 0 });
    game.edit({ type: 'add-food', cell: { x: 9, y: 7 } });
    press(game, letters);
    return game.result?.reason;
  };
  expect(loop('uld')).toBe('self');
  expect(loop('.uld.')).toBeUndefined();
  expect(loop('...uld')).toBe('self');
});

it('phase: fades a twin with its player', () => {
  const game = createGame({ seed: 1, modes: [modes.mirror, modes.phase] });
  dataOf(game, 'fade');
  expect(game.modeState('phase')).toEqual({ solid: [1, 1] });
});

describe('mines', () => {
  /** A lit mine, six ticks before the blast. */
  const lit = (): [Game, Cell] => {
    const game = start('mines');
    return [game, dataOf(game, 'light').cell];
  };

  it('warns for six ticks, burns for eight and is gone', () => {
    const [game, cell] = lit();
    const tiles = range(15).map(() => {
      const tile = game.tileAt(cell.x, cell.y);
      playTick(game);
      return tile;
    });
    expect(tiles).toEqual([...Array(6).fill('lit-mine'), ...Array(8).fill('fire'), undefined]);
  });

  it('kills a head that stays in the blast', () => {
    const [game] = lit();
    const isInZone = ({ snakes: [{ head }] }: Game) => game.tileAt(head.x, head.y) === 'blast-zone';
    const futures = (game: Game, ways: readonly string[]) =>
      ways.map((way) => {
        const next = game.clone();
        press(next, way[0]);
        return next;
      });
    const lingering = range(5).reduce(
      (games) => games.flatMap((game) => futures(game, game.safeMoves())).filter(isInZone),
      [game],
    );
    const tries = lingering.flatMap((game) =>
      futures(game, directions).flatMap((next, i) => {
        const to = game.neighbor(game.snakes[0].head, directions[i]);
        const isFree = to && game.cellAt(to.x, to.y) === 'empty';
        return isFree
          ? `${game.tileAt(to.x, to.y) ?? 'outside'}: ${next.result?.reason ?? 'lives'}`
          : [];
      }),
    );
    expect(new Set(tries)).toEqual(new Set(['blast-zone: mine', 'outside: lives']));
  });
});

it('statues: leaves the body in stone, which cracks at the next bite and then crumbles', () => {
  const game = start('statues', { length: 6, food: 0 });
  for (const x of [9, 12, 15]) game.edit({ type: 'add-food', cell: { x, y: 7 } });
  press(game, '...');
  expect(tilesOf(game, 'stone').map(({ x }) => x)).toEqual([3, 4, 5, 6, 7]);
  press(game, '.');
  expect(game.tileAt(3, 7)).toBe('cracked-stone');
  press(game, '...');
  expect(game.tileAt(3, 7)).toBeUndefined();
});

it('night: dims the light to three cells, and a bite restores it', () => {
  const game = start('night', { cols: 70, food: 0 });
  game.edit({ type: 'add-food', cell: { x: 66, y: 7 } });
  const light = [0, 8, 22, 1].map((ticks) => {
    press(game, '.'.repeat(ticks));
    return game.modeState('night');
  });
  expect(light).toEqual([6, 5, 3, 6].map((radius) => ({ light: [radius] })));
});

describe('shields', () => {
  const bite = (tile: string) => {
    const game = start('shields', { food: 0 });
    game.edit({ type: 'add-food', cell: { x: 9, y: 7 } });
    lay(game, 9, 7, tile);
    game.step();
    return [game.result?.reason, game.score, game.tileAt(9, 7)];
  };

  it('kills from a guarded side, and breaks from an open one', () => {
    expect(bite('shield-left')).toEqual(['shield', 0, 'shield-left']);
    expect(bite('shield-up-right-down')).toEqual([undefined, 1, undefined]);
  });

  it('guards each new food', () => {
    const game = start('shields');
    for (const score of range(4)) {
      playTill(game, () => game.score === score);
      expect(tilesOf(game, 'shield')).toEqual(game.food.map(cellOf));
    }
  });
});

describe('arrows', () => {
  it('turns the next head that crosses one, and is used up', () => {
    const game = start('arrows', { food: 0 });
    press(game, 'ul.d');
    expect(game.tileAt(8, 7)).toBe('arrow-up');
    press(game, 'r..');
    expect(game.snakes[0]).toMatchObject({ head: { x: 8, y: 6 }, direction: 'up' });
    expect(game.tileAt(8, 7)).toBeUndefined();
  });

  it('turns nobody into a wall', () => {
    const game = scene('aa>..\n.....', only('arrows'));
    lay(game, 3, 0, 'arrow-up');
    press(game, '..');
    expect(game.snakes[0].head).toEqual({ x: 4, y: 0 });
  });

  it('keeps the newest ten', () => {
    const game = start('arrows', { food: 0 });
    press(game, 'urururururur');
    expect(tilesOf(game, 'arrow')).toHaveLength(10);
    expect(game.tileAt(8, 7)).toBeUndefined();
  });
});

it('spikes: grows buds beside the body, which kill from three cells behind the head', () => {
  const game = start('spikes', { cols: 12, rows: 6, length: 5, food: 0 });
  press(game, '....');
  expectView(
    game,
    `............
     ............
     ......XX,,,.
     ......aaaa>.
     ......XX,,,.
     ............`,
  );
  press(game, 'ul.');
  expect(game.result?.reason).toBe('spike');
});

it('spikes: does not shut in a snake that goes round in a corner', () => {
  const start = [{ x: 0, y: 4, direction: 'up' } as const];
  const game = createGame({ cols: 9, rows: 9, length: 4, food: 0, start, ...only('spikes') });
  press(game, '....rdlurdlurdlur');
  expect(game.safeMoves()).toEqual(['right', 'down']);
});

it('spikes: leaves none behind when a body shrinks', () => {
  const game = start('spikes', { length: 8, food: 0 });
  press(game, '.....');
  game.edit({ type: 'grow', by: -6 });
  game.step();
  expect(tilesOf(game, 'spike').map(({ x }) => x)).toEqual([13, 14, 13, 14]);
});

it('zen: waits at a wall, crosses a body, and ends with a full board', () => {
  const game = start('zen', { cols: 6, rows: 4, length: 5 });
  press(game, '....uld');
  expect(game.result).toBeUndefined();
  playTill(game, () => game.result);
  expect(game.result?.reason).toBe('filled');
  expect(new Set(game.snakes[0].body().map(({ x, y }) => `${x},${y}`)).size).toBe(24);
});

describe('arena', () => {
  /** Circles on 8x8 until just before the first ring closes, on tick 80. */
  const circling = (x: number, y: number) => {
    const game = start('arena', {
      cols: 8,
      rows: 8,
      food: 0,
      start: [{ x, y, direction: 'right' }],
    });
    press(game, 'dlur'.repeat(20).slice(0, 79));
    return game;
  };

  it('marks a ring, and then walls it', () => {
    const game = circling(4, 3);
    expect(view(game).slice(0, 2)).toEqual(['!!!!!!!!', '!......!']);
    press(game, 'r');
    expect(view(game).slice(0, 2)).toEqual(['########', '#......#']);
  });

  it('crushes a head in the ring, and walls a body in only once it has left', () => {
    const late = circling(4, 0);
    press(late, 'r');
    expect(late.result?.reason).toBe('crushed');

    const game = circling(4, 6);
    press(game, 'u');
    expect(view(game)[7]).toBe('###a####');
    press(game, 'u');
    expect(view(game)[7]).toBe('########');
  });
});
