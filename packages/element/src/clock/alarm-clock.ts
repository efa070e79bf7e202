import type { GameView } from '@snake/core';
import { alarmOf, type Alarm } from '../store/pausing.js';
import { driverOf } from '../store/state.js';
import type { Store } from '../store/store.js';

/** Keeps the one timer that the state asks for, such as `reset-after`'s. */
export class AlarmClock {
  readonly #store: Store;
  #set?: Alarm & { game: GameView; timer: ReturnType<typeof setTimeout> };

  constructor(store: Store) {
    this.#store = store;
  }

  /** Call after each change of state. An alarm that is still wanted keeps its time. */
  follow(): void {
    const store = this.#store;
    const alarm = alarmOf(store.state);
    const { game } = driverOf(store.state);
    const set = this.#set;
    if (
      set &&
      set.game === game &&
      set.transition === alarm?.transition &&
      set.afterMs === alarm.afterMs
    )
      return;
    if (set) clearTimeout(set.timer);
    this.#set = alarm && {
      ...alarm,
      game,
      timer: setTimeout(() => {
        this.#set = undefined;
        store.send(alarm.transition);
      }, alarm.afterMs),
    };
  }
}
