// @vitest-environment node
import { createGame, directions, type Game } from '@snake/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRig, inFull, part, recording, type Rig } from './rig.js';

type Act = (rig: Rig, n: number) => unknown;
const pick = <Item>(items: readonly Item[], n: number) => items[n % items.length];

/** Methods and attributes, which a listener can use too. */
const calls: Record<string, Act> = {
  ...Object.fromEntries(
    ['start', 'pause', 'resume', 'restart', 'reset', 'step', 'detach'].map((name) => [
      name,
      (rig) => rig.call(name),
    ]),
  ),
  turn: (rig, n) => rig.call('turn', { direction: pick(directions, n), player: 0 }),
  edit: (rig) => rig.call('edit', { type: 'add-food' }),
  restore: (rig) => rig.call('restore', rig.driver.snapshot()),
  attach(rig, n) {
    rig.call('attach', createGame({ cols: 8, rows: 8, seed: n }), { you: pick([0, null], n) });
  },
  present(rig, n) {
    const game = rig.driver.kind === 'attached' && (rig.driver.game as Game);
    if (game && n % 4 === 0) game[game.status === 'paused' ? 'resume' : 'pause']();
    if (game) rig.call('present', game.step());
  },
  autoplay: (rig, n) => rig.set({ autoplay: n % 2 > 0 }),
  autostart: (rig, n) => rig.set({ autostart: n % 2 > 0 }),
  replay: (rig, n) => rig.set({ playback: n % 2 ? recording(n % 6) : undefined }),
  rules: (rig, n) =>
    rig.set({ seed: `${n}`, food: n % 20, players: 1 + (n % 2), opponents: n % 3 }),
  speed: (rig, n) => rig.set({ speed: 50 + n }),
  resetAfter: (rig, n) => rig.set({ resetAfter: pick([undefined, 0, 700], n) }),
  bot: (rig, n) => rig.set({ bot: pick([undefined, () => 'nonsense'], n) }),
  focus: (rig) => rig.note('Focus', true),
  blur: (rig) => rig.note('Focus', false),
};

const others: Record<string, Act> = {
  steer: ({ intents }, n) => intents.steer(pick(directions, n), n >> 2),
  tap: ({ intents }) => intents.tap(),
  space: ({ intents }) => intents.toggle('control'),
  enter: ({ intents }) => intents.play('control'),
  icon: ({ intents }) => intents.playOrPause('tap'),
  seek: ({ intents, driver }, n) => driver.kind === 'replay' && intents.seek(n % 5),
  sight: (rig, n) =>
    rig.note('Sight', pick([inFull, inFull, part(0.7), part(0.1), part(0), undefined], n)),
  alone: (rig, n) => rig.note('Solitude', n % 2 > 0),
  stillness: (rig, n) => rig.note('Stillness', n % 3 === 0),
  wait: (rig, n) => rig.wait(20 * n),
  waitLong: (rig) => rig.wait(2000),
};

const acts = { ...calls, ...others };
const actOf = (table: object) => fc.tuple(fc.constantFrom(...Object.keys(table)), fc.nat(99));
const types = ['before-start', 'start', 'pause', 'resume', 'turn', 'tick', 'eat', 'end'];
/** An act, and perhaps a listener that acts once in the middle of it. */
const step = fc.record({
  act: actOf(acts),
  on: fc.subarray(types),
  reaction: actOf(calls),
  cancels: fc.boolean(),
});

const statusAt = {
  start: ['playing'],
  resume: ['playing'],
  pause: ['paused'],
  end: ['over', 'won'],
};

it('keeps events true, and a new game within reach, after any sequence', () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const rig = createRig();
      for (const { act, on, reaction, cancels } of steps) {
        let hasReacted = false;
        rig.listen = (type, detail) => {
          const { status } = rig;
          const { game } = rig.driver;
          if (statusAt[type]) {
            expect(statusAt[type], type).toContain(status);
            expect(detail.seed).toBe(game.seed);
          }
          if (on.includes(type) && !hasReacted) {
            hasReacted = true;
            calls[reaction[0]](rig, reaction[1]);
          }
          return !cancels;
        };
        acts[act[0]](rig, act[1]);

        // A game of the element's is in play only if that was the last thing told, and alone.
        const { own, replay } = rig.store.state;
        if (rig.status === 'playing' && rig.driver.kind !== 'attached') {
          expect(rig.told.findLast((type) => type !== 'before-start')).toMatch(/^(start|resume)$/);
        }
        // The phase and the game never disagree.
        if (rig.driver === own) expect(rig.status).toBe(own.status);
        for (const driver of [own, replay]) {
          if (driver && driver !== rig.driver) expect(driver.status).not.toBe('playing');
        }
      }

      rig.listen = () => true;
      rig.call('detach');
      rig.set({ playback: undefined, bot: undefined });
      rig.note('Sight', inFull);
      const before = rig.driver.game.tick ? rig.driver.game : undefined;
      // With nothing but Enter and patience, the player comes to a game of their own that moves.
      let isPlayingAnew = false;
      rig.listen = (type) => {
        const { game, kind } = rig.driver;
        isPlayingAnew ||= type === 'tick' && game !== before && kind === 'person';
        return true;
      };
      for (let i = 0; i < 10 && !isPlayingAnew; i++) {
        rig.intents.play('control');
        rig.wait(600);
        if (!isPlayingAnew) rig.wait(5000);
      }
      expect(isPlayingAnew).toBe(true);
    }),
    { seed: 10, numRuns: Number(process.env.RUNS ?? 400) },
  );
});
