// A store with no element and no DOM around it.
import { createGame, encodeReplay, loadReplay } from '@snake/core';
import { defaults } from '../../src/settings/presets.js';
import { alarmOf, isRunning } from '../../src/store/pausing.js';
import { Intents } from '../../src/store/intents.js';
import { driverOf } from '../../src/store/state.js';
import { Store } from '../../src/store/store.js';

export const inFull = { share: 1, fit: 1 };
export const part = (share: number) => ({ share, fit: share });

export function recording(ticks = Infinity) {
  const game = createGame({ cols: 8, rows: 8, seed: 'recorded' });
  while (!game.result && game.tick < ticks) game.step();
  return loadReplay(encodeReplay(game));
}

/** A store in full view, on an 8 by 8 board where a snake that goes straight dies on tick 4. */
export function createRig() {
  let given = { gridSize: { cols: 8, rows: 8 }, food: 0 };
  const rig = {
    now: 0,
    /** The events that tell of the status, without their prefix. */
    told: [] as string[],
    /** Hears each event, and cancels it by returning false. */
    listen: (() => {}) as (type: string, detail: any) => boolean | undefined,
    get driver() {
      return driverOf(store.state);
    },
    set(settings: object) {
      store.configure({ ...defaults, ...(given = { ...given, ...settings }) });
    },
    /** Lets time pass as the element's two clocks would, a tick or an alarm at a time. */
    wait(ms: number) {
      for (const end = rig.now + ms; rig.now < end;) {
        const alarm = alarmOf(store.state);
        const isTicking = isRunning(store.state);
        const next = isTicking ? rig.driver.game.tickMs : (alarm?.afterMs ?? Infinity);
        if ((rig.now += next) > end) rig.now = end;
        else if (isTicking) store.send('elapsed', next);
        else store.send(alarm!.transition);
      }
    },
  };
  const nothing = () => {};
  const surroundings = {
    scores: { read: () => undefined, record: () => false },
    board: { ticked: nothing, edited: nothing, jumped: nothing },
    now: () => rig.now,
    refuse: nothing,
    report: nothing,
    catchUp: nothing,
    changed: nothing,
    approach() {
      store.send('focused');
    },
    dispatch({ type, detail }) {
      const name = type.slice('snake-'.length);
      if (/start|pause|resume|end/.test(name)) rig.told.push(name);
      return rig.listen(name, detail) !== false;
    },
  };
  const store = new Store(surroundings);
  rig.set({});
  store.send('sighted', inFull);
  return Object.assign(rig, { store, intents: new Intents(store, surroundings) });
}

export type Rig = ReturnType<typeof createRig>;
