import { PersonDriver } from '../drivers/person.js';
import type { Notice } from '../events/event-map.js';
import { defaults, type Settings } from '../settings/presets.js';
import { createMatch, describeRules } from '../settings/rules.js';
import type { Change, Surroundings } from './change.js';
import { isResumeDue, isStartDue, pauseDue } from './pausing.js';
import { driverOf, OUT_OF_SIGHT, type State, type WritableState } from './state.js';
import { commands, transitions } from './transitions/index.js';

type Transitions = typeof transitions;
export type TransitionName = keyof Transitions;
type ArgumentsOf<Name extends TransitionName> =
  Parameters<Transitions[Name]> extends [Change, ...infer Rest] ? Rest : never;

/** How many listeners in a row may each cause the next event, before that counts as a loop. */
const LONGEST_CHAIN = 100;

const isOfStatus = ({ type }: Notice) => /start|pause|resume|end/.test(type);

/**
 * Holds the element's state, and changes it only by named transitions.
 *
 * A transition runs to its end before any listener hears of it. If a listener calls a method, that
 * takes effect at once, and its events wait their turn.
 */
export class Store {
  readonly #state: WritableState;
  readonly #surroundings: Surroundings;
  readonly #change: Change;
  readonly #outbox: { notice: Notice; chain: number }[] = [];
  #listenersRunning = 0;
  /** How many events in a row have led to the last one. */
  #chain = 0;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
    const own = new PersonDriver(createMatch(defaults, undefined, surroundings.refuse));
    this.#state = {
      settings: defaults,
      rules: describeRules(defaults),
      lang: 'en',
      own,
      sight: OUT_OF_SIGHT,
      peakShare: 0,
      hasFocus: false,
      isAlone: false,
      prefersStillness: false,
      mayAutostart: true,
      isUnclaimed: false,
      isGettingReady: false,
      deafUntil: { any: 0, steering: 0 },
      isBest: false,
      isMuted: false,
    };
    this.#change = {
      ...surroundings,
      state: this.#state,
      tell: (notice) => this.#outbox.push({ notice, chain: this.#chain + 1 }),
    };
  }

  get state(): State {
    return this.#state;
  }

  /** Whether a listener is hearing an event that describes the state. */
  get isTelling(): boolean {
    return this.#listenersRunning > 0;
  }

  /** Runs a transition, tells the page, and then does whatever has become due. */
  send<Name extends TransitionName>(
    name: Name,
    ...rest: ArgumentsOf<Name>
  ): ReturnType<Transitions[Name]> {
    if (name in commands) {
      if (this.#chain > LONGEST_CHAIN)
        throw new Error('<snake-game> has listeners that call each other for ever');
      // An end that a listener is about to wipe is told first, while it is still true.
      while (this.#outbox.some(({ notice }) => isOfStatus(notice))) this.#tellNext();
    }
    const result = this.#apply(name, rest);
    if (!this.isTelling) this.#settle();
    return result as ReturnType<Transitions[Name]>;
  }

  /** Takes new settings. A game in play is paused before a replay takes its place. */
  configure(settings: Settings): void {
    const before = this.#state.settings;
    if (settings === before) return;
    if (settings.playback !== before.playback) this.send('paused');
    this.send('configured', settings);
  }

  #apply(name: TransitionName, rest: unknown[] = []): unknown {
    const state = this.#state;
    const run = () => (transitions[name] as (...all: unknown[]) => unknown)(this.#change, ...rest);
    const before = { ...state };
    const { status, seats, names } = driverOf(state);
    const told = this.#outbox.length;
    const result = run();
    if (name === 'elapsed' && this.#outbox.length === told) return result;

    const driver = driverOf(state);
    const fields = Object.keys(state) as (keyof State)[];
    this.#surroundings.changed(
      fields.every((field) => field === 'presented' || state[field] === before[field]) &&
        driver.status === status &&
        driver.seats === seats &&
        driver.names === names,
    );
    return result;
  }

  #settle(): void {
    const state = this.#state;
    for (;;) {
      while (this.#outbox.length) this.#tellNext();
      const cause = pauseDue(state);
      if (cause) this.#apply('paused', [cause]);
      else if (isResumeDue(state)) this.#apply('resumed');
      else if (isStartDue(state)) this.#apply('autostarted');
      else break;
    }
    this.#chain = 0;
  }

  #tellNext(): void {
    const next = this.#outbox.shift();
    if (!next) return;
    this.#chain = next.chain;
    this.#listenersRunning++;
    try {
      this.#surroundings.dispatch(next.notice);
    } finally {
      this.#listenersRunning--;
    }
  }
}
