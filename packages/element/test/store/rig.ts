// A store with no element and no DOM around it, on the fake clock.
import { createGame, encodeReplay, loadReplay } from '@snake/core';
import { vi } from 'vitest';
import { createAlarmClock } from '../../src/clock/alarm-clock.js';
import { standingOf } from '../../src/phase/phase.js';
import { isRunning } from '../../src/phase/time.js';
import { defaults } from '../../src/settings/presets.js';
import * as attachment from '../../src/store/attachment.js';
import * as commands from '../../src/store/commands.js';
import { configure } from '../../src/store/configuring.js';
import { Intents } from '../../src/store/intents.js';
import * as observations from '../../src/store/observations.js';
import { Store } from '../../src/store/store.js';
import { advance, step } from '../../src/store/ticks.js';

export const inFull = { share: 1, fit: 1 };
export const part = (share: number) => ({ share, fit: share });

export function recording(ticks = Infinity) {
  const game = createGame({ cols: 8, rows: 8, seed: 'recorded' });
  while (!game.result && game.tick < ticks) game.step();
  return loadReplay(encodeReplay(game));
}

/** A store in full view, on an 8 by 8 board where a snake that goes straight dies on tick 4. */
export function createRig() {
  vi.useFakeTimers().clearAllTimers();
  let given = { gridSize: { cols: 8, rows: 8 }, food: 0 };
  let sinceTick = 0;
  const rig = {
    /** The events that tell of the status, without their prefix. */
    told: [] as string[],
    /** Hears each event, and cancels it by returning false. */
    listen: (() => {}) as (type: string, detail: any) => boolean | undefined,
    get driver() {
      return store.state.driver;
    },
    /** As `:state()` has it. */
    get status() {
      const standing = standingOf(store.state.phase);
      return standing === 'ended' ? rig.driver.game.status : standing;
    },
    /** Does what the element's method of this name does. */
    call(name: string, ...rest: unknown[]) {
      if (name === 'attach') store.command(commands.pause);
      const action = { ...commands, ...attachment, step }[name];
      return store[/turn|edit/.test(name) ? 'run' : 'command'](action, ...rest);
    },
    /** Reports something about the page. */
    note: (what: string, value: unknown) => store.run(observations[`note${what}`], value),
    set(changes: object) {
      const settings = { ...defaults, ...(given = { ...given, ...changes }) };
      if (settings.playback !== store.state.settings.playback) store.command(commands.pause);
      store.command(configure, settings);
    },
    /** Lets time pass in steps of 25 ms. */
    wait(ms: number) {
      for (; ms > 0; ms -= 25) {
        const slice = Math.min(ms, 25);
        sinceTick = isRunning(store.state) ? sinceTick + slice : 0;
        vi.advanceTimersByTime(slice);
        if (sinceTick < rig.driver.game.tickMs || !isRunning(store.state)) continue;
        sinceTick = 0;
        store.run(advance, rig.driver.game.tickMs);
      }
    },
  };
  const nothing = () => {};
  const store = new Store(
    {
      scores: { read: () => undefined, record: () => false },
      board: { ticked: nothing, edited: nothing, jumped: nothing },
      refuse: nothing,
      report: nothing,
      onCounted: nothing,
      onEnded: nothing,
    },
    {
      follow: () => setAlarm(),
      dispatch({ type, detail }) {
        const name = type.slice('snake-'.length);
        if (/start|pause|resume|end/.test(name)) rig.told.push(name);
        return rig.listen(name, detail) !== false;
      },
    },
  );
  const setAlarm = createAlarmClock(store);
  const approach = () => rig.note('Focus', true);
  rig.set({});
  rig.note('Sight', inFull);
  return Object.assign(rig, {
    store,
    intents: new Intents(store, { approach, applySettings: nothing }),
  });
}

export type Rig = ReturnType<typeof createRig>;
