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
    ['started', 'paused', 'resumed', 'restarted', 'reset', 'stepped', 'detached'].map((name) => [
      name,
      ({ store }) => store.send(name),
    ]),
  ),
  turn: ({ store }, n) => store.send('turned', pick(directions, n), 0),
  edit: ({ store }) => store.send('edited', { type: 'add-food' }),
  restore: ({ store, driver }) => store.send('restored', driver.snapshot()),
  attach({ store }, n) {
    store.send('paused');
    store.send('attached', createGame({ cols: 8, rows: 8, seed: n }), { you: pick([0, null], n) });
  },
  present({ store }, n) {
    const game = store.state.attached?.game as Game | undefined;
    if (game && n % 4 === 0) game[game.status === 'paused' ? 'resume' : 'pause']();
    if (game) store.send('presented', game.step());
  },
  autoplay: (rig, n) => rig.set({ autoplay: n % 2 > 0 }),
  autostart: (rig, n) => rig.set({ autostart: n % 2 > 0 }),
  replay: (rig, n) => rig.set({ playback: n % 2 ? recording(n % 6) : undefined }),
  rules: (rig, n) =>
    rig.set({ seed: `${n}`, food: n % 20, players: 1 + (n % 2), opponents: n % 3 }),
  speed: (rig, n) => rig.set({ speed: 50 + n }),
  resetAfter: (rig, n) => rig.set({ resetAfter: pick([undefined, 0, 700], n) }),
  bot: (rig, n) => rig.set({ bot: pick([undefined, () => 'nonsense'], n) }),
  focus: ({ store }) => store.send('focused'),
  blur: ({ store }) => store.send('blurred'),
};

const others: Record<string, Act> = {
  steer: ({ intents }, n) => intents.steer(pick(directions, n), n >> 2),
  tap: ({ intents }) => intents.tap(),
  space: ({ intents }) => intents.toggle('control'),
  enter: ({ intents }) => intents.confirm('control'),
  icon: ({ intents }) => intents.playOrPause('tap'),
  seek: ({ intents, driver }, n) => driver.ticks !== undefined && intents.seek(n % 5),
  sight: ({ store }, n) =>
    store.send('sighted', pick([inFull, inFull, part(0.7), part(0.1), part(0), undefined], n)),
  alone: ({ store }, n) => store.send('surveyed', n % 2 > 0),
  stillness: ({ store }, n) => store.send('stillnessPreferred', n % 3 === 0),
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
          const { status, game } = rig.driver;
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
        if (rig.driver.status === 'playing' && rig.driver.allows.control) {
          expect(rig.told.findLast((type) => type !== 'before-start')).toMatch(/^(start|resume)$/);
        }
        for (const driver of [own, replay]) {
          if (driver && driver !== rig.driver) expect(driver.status).not.toBe('playing');
        }
      }

      rig.listen = () => true;
      rig.store.send('detached');
      rig.set({ playback: undefined, bot: undefined });
      rig.store.send('sighted', inFull);
      const before = rig.driver.game.tick ? rig.driver.game : undefined;
      // With nothing but Enter and patience, the player comes to a game of their own that moves.
      let isPlayingAnew = false;
      rig.listen = (type) => {
        const { game, allows } = rig.driver;
        isPlayingAnew ||= type === 'tick' && game !== before && allows.steering;
        return true;
      };
      for (let i = 0; i < 10 && !isPlayingAnew; i++) {
        rig.intents.confirm('control');
        rig.wait(600);
        if (!isPlayingAnew) rig.wait(5000);
      }
      expect(isPlayingAnew).toBe(true);
    }),
    { seed: 10, numRuns: Number(process.env.RUNS ?? 400) },
  );
});
