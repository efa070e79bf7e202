import { isDeepStrictEqual } from 'node:util';
import {
  createGame,
  encodeReplay,
  loadReplay,
  mazes,
  presets,
  restoreGame,
  verifyReplay,
  type Game,
  type GameOptions,
  type GameView,
} from '@snake/core';
import { createGreedy, createSurvivor, evaluate } from '@snake/core/bots';
import { dizzy, spikes, statues, zen } from '@snake/core/modes';
import { describe, expect, it } from 'vitest';
import golden from '../golden/survivor.json' with { type: 'json' };
import { atTick, play } from './play.js';

/** A game whose only food is drawn on its map: `*` for an apple, `!` for poison. */
function drawn(picture: string, options: GameOptions = {}): Game {
  const foodKinds = [{ kind: '*' }, { kind: '!', deadly: true }];
  const map = picture.replace(/[*!]/g, '.');
  const game = createGame({ map, food: 0, foodKinds, seed: 1, ...options });
  picture
    .trim()
    .split('\n')
    .forEach((line, y) => {
      [...line.trim()].forEach((kind, x) => {
        if ('*!'.includes(kind)) game.edit({ type: 'add-food', kind, cell: { x, y } });
      });
    });
  return game;
}

/** The tick on which the survivor first eats, or `undefined` if it dies or takes too long. */
function firstBite(game: Game): number | undefined {
  play(game, createSurvivor(), () => game.score > 0 || game.tick > 5000);
  return game.score ? game.tick : undefined;
}

describe('the survivor', { timeout: 120_000 }, () => {
  it.each(golden.map((replay, i) => [i, replay] as const))(
    'makes the moves of stored game %i',
    (_, replay) => {
      const { options, snakes } = loadReplay(replay).game;
      const survivor = createSurvivor();
      const bots = snakes.map(() => survivor);
      expect(verifyReplay(replay, options, { bots })).toMatchObject({ ok: true });
    },
  );

  it('takes the short way through a portal, over an edge and round poison', () => {
    expect(firstBite(drawn('..>.1....1*\n...........'))).toBe(2);
    expect(firstBite(drawn('*......>.\n.........', { wrap: true }))).toBe(2);
    expect(firstBite(drawn('...!.......\n..>!*......\n...........'))).toBe(4);
  });

  it('leaves food in a dead end, but not for ever', () => {
    const game = drawn(`
      .......#####
      ..>........*
      .......#####`);
    expect(firstBite(game)).toBeGreaterThan(100);
  });

  it('goes through a narrow door into a room that is large enough', () => {
    const game = drawn(
      `
      ..........#......
      ..........#......
      ..........#......
      .......>.......*.
      ..........#......
      ..........#......
      ..........#......`,
      { length: 8 },
    );
    expect(firstBite(game)).toBe(8);
  });

  it('goes back through the door of a large room that its own body was blocking', () => {
    const rows = Array.from({ length: 60 }, () => `${'.'.repeat(50)}#${'.'.repeat(20)}`);
    rows[2] = `${'.'.repeat(53)}>${'.'.repeat(17)}`;
    rows[57] = `${'.'.repeat(49)}*#${'.'.repeat(20)}`;
    expect(firstBite(drawn(rows.join('\n'), { length: 12 }))).toBeLessThan(200);
  });

  it('keeps out of a cell that a rival could also enter', () => {
    const game = drawn('.......\n..>*<..\n.......');
    expect(createSurvivor()(game, 0)).toMatch(/up|down/);
  });

  it.each<GameOptions>([
    {},
    { solidTail: true },
    { wrap: true, foodKinds: presets.pocket.foodKinds },
    { foodKinds: [{ kind: 'apple' }, { kind: 'toadstool', deadly: true, lifetime: 30 }] },
    ...mazes.map((maze) => ({ maze })),
  ])('scores twice as much as the greedy bot under %j', (rules) => {
    const options = { cols: 14, rows: 14, maxTicks: 1500, ...rules };
    const [greedy, survivor] = [createGreedy(), createSurvivor()].map(
      (bot) => evaluate({ bots: [bot], options, seeds: 3 }).players[0]!.score.mean,
    );
    expect(survivor).toBeGreaterThan(Math.max(20, 2 * greedy!));
  });

  it('beats the greedy bot from either side', () => {
    for (const side of [0, 1]) {
      const bots = [createGreedy()].toSpliced(side, 0, createSurvivor());
      const { players } = evaluate({ bots, options: presets.versus, seeds: 10 });
      expect(players[side]!.wins).toBeGreaterThanOrEqual(8);
    }
  });

  it.each<GameOptions>([{}, { maze: 'rooms' }, { players: 2 }, { players: 4, wrap: true }])(
    'does not circle for ever under %j',
    (rules) => {
      const survivor = createSurvivor();
      for (let seed = 0; seed < 6; seed++) {
        const game = createGame({ cols: 9, rows: 9, maxTicks: 50_000, seed, ...rules });
        expect(play(game, survivor).result?.reason).not.toBe('time');
      }
    },
  );

  it.each<GameOptions>([{ players: 4 }, { players: 2, cols: 32, rows: 32 }])(
    'soon ends a stand-off over the first food under %j',
    (rules) => {
      const game = play(createGame({ ...rules, seed: 1, maxTicks: 120 }), createSurvivor());
      expect(game.snakes.filter(({ eaten }) => eaten > 0)).not.toEqual([]);
    },
  );

  it('does not circle for ever past food that expires', () => {
    const foodKinds = [{ kind: 'apple', lifetime: 40 }];
    const game = createGame({ cols: 8, rows: 8, seed: 0, foodKinds, maxTicks: 50_000 });
    expect(play(game, createSurvivor()).result?.reason).not.toBe('time');
  });

  it.each([[[zen]], [[zen, spikes]], [[zen, statues]]])(
    'keeps moving where it may wait, in %j',
    (modes) => {
      const game = createGame({ cols: 17, rows: 15, seed: 1, maxTicks: 1000, modes });
      const [snake] = game.snakes;
      let waits = 0;
      play(game, createSurvivor(), () => {
        waits += Number(isDeepStrictEqual(snake.head, snake.previousHead));
        return false;
      });
      expect(waits).toBeLessThan(50);
      expect(game.score).toBeGreaterThan(30);
    },
  );

  it('eats in a small maze with rotten food', () => {
    for (let seed = 0; seed < 20; seed++) {
      const options = { cols: 10, rows: 9, maze: 'rooms', seed, maxTicks: 400 } as const;
      const game = play(createGame({ ...options, modes: [dizzy] }), createSurvivor());
      expect(game.score, `seed ${seed}`).toBeGreaterThan(0);
    }
  });

  it('makes the same move from a save, on a board too large to search on every tick', () => {
    const game = createGame({ cols: 90, rows: 90, maze: 'rooms', seed: 1, maxTicks: 150 });
    const survivor = createSurvivor();
    play(game, () => {
      const move = survivor(game, 0);
      expect(createSurvivor()(restoreGame(game.snapshot()), 0)).toBe(move);
      return move;
    });
    expect(game.score).toBeGreaterThan(0);
  });

  it('finds its way through a large maze, in less than a look at each cell on any tick', () => {
    const game = createGame({
      cols: 200,
      rows: 200,
      maze: 'rooms',
      targetScore: 4,
      maxTicks: 5000,
      seed: 1,
    });
    let looks = 0;
    const counted = new Proxy<GameView>(game, {
      get(target, key) {
        if (key === 'cellAt') looks++;
        const member = Reflect.get(target, key);
        return typeof member === 'function' ? member.bind(target) : member;
      },
    });
    const survivor = createSurvivor();
    let most = 0;
    play(game, () => {
      looks = 0;
      const move = survivor(counted, 0);
      most = Math.max(most, looks);
      return move;
    });
    expect(game.status).toBe('won');
    expect(most).toBeLessThan(game.cols * game.rows);
  });

  it('plays a game the same way after another, and when asked about clones in between', () => {
    const options = { ...presets.versus, seed: 5 };
    const fresh = play(createGame(options), createSurvivor(), atTick(200));
    const survivor = createSurvivor();
    play(createGame({ seed: 6 }), survivor, atTick(100));
    const reused = play(
      createGame(options),
      (game, player) => {
        play(game.clone(), survivor, atTick(game.tick + 1));
        return survivor(game, player);
      },
      atTick(200),
    );
    expect(encodeReplay(reused)).toBe(encodeReplay(fresh));
  });
});
