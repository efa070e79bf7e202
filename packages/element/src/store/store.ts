import { LocalDriver } from '../drivers/local.js';
import type { Notice } from '../events/event-map.js';
import { EventQueue } from '../events/queue.js';
import { standingOf, type Occasion } from '../phase/phase.js';
import { OUT_OF_SIGHT } from '../phase/situation.js';
import { dueNow } from '../phase/time.js';
import { nextPhase, type Happening } from '../phase/transitions.js';
import { defaults } from '../settings/presets.js';
import { createMatch, describeRules } from '../settings/rules.js';
import type { Change, Surroundings } from './change.js';
import { start } from './commands.js';
import type { State } from './state.js';
import { advance } from './ticks.js';

type Action<Rest extends unknown[], Result> = (change: Change, ...rest: Rest) => Result;

/** Whom the store tells what has happened. */
export interface Audience {
  /** Dispatches an event, and returns false if a listener cancelled it. */
  dispatch(notice: Notice): boolean;
  /** Called after each action. */
  follow(): void;
}

/**
 * Holds the element's state, and changes it only inside an action.
 *
 * An action runs to its end before any listener hears of it. If a listener calls a method, that
 * takes effect at once, and its events wait their turn.
 */
export class Store {
  readonly #state: State;
  readonly #change: Change;
  readonly #audience: Audience;
  readonly #events: EventQueue;

  constructor(surroundings: Surroundings, audience: Audience) {
    const own = new LocalDriver('person', createMatch(defaults, undefined, surroundings.refuse));
    this.#audience = audience;
    this.#events = new EventQueue((notice) => audience.dispatch(notice));
    this.#state = {
      phase: { name: 'ready', mayAutostart: false },
      driver: own,
      own,
      settings: defaults,
      rules: describeRules(defaults),
      sight: OUT_OF_SIGHT,
      hasFocus: false,
      isAlone: false,
      prefersStillness: false,
      lang: 'en',
      isMuted: false,
    };
    this.#change = {
      ...surroundings,
      state: this.#state,
      update: (patch) => void Object.assign(this.#state, patch),
      happen: (happening, occasion) => this.#happen(happening, occasion),
      tell: (notice, onAnswer) => this.#events.post(notice, onAnswer),
    };
  }

  get state(): State {
    return this.#state;
  }

  /** Whether a listener is hearing an event that describes the state. */
  get isTelling(): boolean {
    return this.#events.isDelivering;
  }

  /** Runs an action, tells the page, and then does whatever has become due. */
  run<Rest extends unknown[], Result>(action: Action<Rest, Result>, ...rest: Rest): Result {
    const result = action(this.#change, ...rest);
    this.#followUp();
    return result;
  }

  /** Lets time pass, up to one tick. Between ticks only the glide moves, which the painter alone follows. */
  pass(ms: number): void {
    const { phase, driver } = this.#state;
    const { tick } = driver.game;
    advance(this.#change, ms);
    const isGlide = driver.game.tick === tick && this.#state.phase === phase;
    if (!isGlide || driver.kind === 'attached') this.#followUp();
  }

  /** As `run`, for an action that may replace the game or change its status. */
  command<Rest extends unknown[], Result>(action: Action<Rest, Result>, ...rest: Rest): Result {
    this.#events.deliverStatus();
    return this.run(action, ...rest);
  }

  #followUp(): void {
    this.#audience.follow();
    if (this.isTelling) return;
    this.#events.deliverAll();
    const due = dueNow(this.#state);
    if (due === 'autostartDue') this.run(start, due);
    else if (due) this.run(({ happen }) => happen(due));
  }

  #happen(happening: Happening, occasion?: Occasion): void {
    const state = this.#state;
    const from = standingOf(state.phase);
    const phase = nextPhase(happening, { ...state, ...occasion, now: performance.now() });
    Object.assign(state, { phase });
    const to = standingOf(phase);
    const hasPaused = from === 'playing' && to === 'paused' && happening !== 'gameSwapped';
    if (!hasPaused && (from === to || to !== 'playing')) return;

    const { driver } = state;
    if (driver.kind !== 'attached') {
      if (hasPaused) driver.pause();
      else driver.play();
    }
    const { seed, tick } = driver.game;
    const going = from === 'paused' ? 'snake-resume' : 'snake-start';
    this.#events.post({ type: hasPaused ? 'snake-pause' : going, detail: { seed, tick } });
  }
}
