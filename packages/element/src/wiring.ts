import type { ReactiveElement } from 'lit';
import { AlarmClock } from './clock/alarm-clock.js';
import { Ticker } from './clock/ticker.js';
import { FocusController } from './controllers/focus.js';
import { GamepadsController } from './controllers/gamepads.js';
import { KeysController } from './controllers/keys.js';
import { LanguageController } from './controllers/language.js';
import { ModesController } from './controllers/modes.js';
import { RecordsController } from './controllers/records.js';
import { SightController } from './controllers/sight.js';
import { SolitudeController } from './controllers/solitude.js';
import { StillnessController } from './controllers/stillness.js';
import { TouchController } from './controllers/touch.js';
import { dispatch, report } from './events/dispatch.js';
import type { Notice } from './events/event-map.js';
import { SettingsReader } from './settings/reader.js';
import { SoundController } from './sound/sound.js';
import type { Surroundings } from './store/change.js';
import { isSteering } from './store/pausing.js';
import { Intents } from './store/intents.js';
import { driverOf } from './store/state.js';
import { Store } from './store/store.js';
import { Words } from './text/words.js';
import { Announcer } from './view/announcer.js';
import { BoardController } from './view/board.js';
import type { Context } from './view/context.js';
import { FrameHeightController } from './view/frame-height.js';
import { hudKey } from './view/hud.js';
import { KeyLayoutController } from './view/key-layout.js';
import { showStates } from './view/states.js';

/** Joins one element's store to its controllers, its clocks and its view. */
export class Wiring {
  readonly store: Store;
  readonly ticker: Ticker;
  readonly #host: ReactiveElement;
  /** Renders now, if anything has changed. */
  readonly #render: () => void;
  readonly #reader: SettingsReader;
  readonly #intents: Intents;
  readonly #alarmClock: AlarmClock;
  readonly #board: BoardController;
  readonly #sound: SoundController;
  readonly #records: RecordsController;
  readonly #solitude: SolitudeController;
  readonly #sight: SightController;
  readonly #focus: FocusController;
  readonly #keys: KeyLayoutController;
  readonly #announcer = new Announcer();
  #words = new Words('en');
  #hudKey = '';

  constructor(host: ReactiveElement, render: () => void) {
    this.#host = host;
    this.#render = render;
    this.#reader = new SettingsReader(host);
    const surroundings = this.#surroundings();
    this.store = new Store(surroundings);
    this.#intents = new Intents(this.store, surroundings);
    this.#alarmClock = new AlarmClock(this.store);

    const shared = [host, this.store, this.#intents] as const;
    this.#board = new BoardController(...shared);
    this.ticker = new Ticker(host, this.store, () => this.#board.paint());
    this.#sound = new SoundController(...shared);
    this.#records = new RecordsController(...shared);
    this.#solitude = new SolitudeController(...shared);
    this.#keys = new KeyLayoutController(...shared);
    for (const Each of [
      LanguageController,
      ModesController,
      StillnessController,
      KeysController,
      TouchController,
      GamepadsController,
      FrameHeightController,
    ]) {
      new Each(...shared);
    }
    this.#sight = new SightController(...shared);
    this.#focus = new FocusController(...shared);

    // The DOMs that stand in for a browser in unit tests have no internals.
    const states = (host as Partial<HTMLElement>).attachInternals?.().states;
    host.addController({ hostUpdate: () => showStates(host, states, this.store.state) });
  }

  /** Sends the store what has been set on the element, and renders the result. */
  catchUp(): void {
    const { store } = this;
    // The first render also brings the properties that were set before the tag was defined.
    if (!this.#host.hasUpdated) this.#render();
    const settings = this.#reader.read();
    const isNew = settings !== store.state.settings;
    if (isNew) store.configure(settings);
    this.#render();
    // These look at what has been rendered.
    if (isNew || !store.state.box) this.#board.measure();
    if (isNew) this.#solitude.survey();
    this.#sight.watchBoard();
    this.#focus.autofocus();
    this.#render();
  }

  /** What the templates need for a render. */
  context(): Context {
    const { state } = this.store;
    const { lang, settings } = state;
    if (lang !== this.#words.lang || settings.labels !== this.#words.labels) {
      this.#words = new Words(lang, settings.labels);
    }
    this.#hudKey = hudKey(state);
    const driver = driverOf(state);
    return {
      state,
      driver,
      intents: this.#intents,
      words: this.#words,
      announcer: this.#announcer,
      keyLayout: this.#keys.layout,
    };
  }

  #surroundings(): Surroundings {
    const host = this.#host;
    return {
      scores: {
        read: (...all) => this.#records.scores.read(...all),
        record: (...all) => this.#records.scores.record(...all),
      },
      now: () => performance.now(),
      refuse: (name, why) => this.#reader.refuse(name, why),
      report: (...all) => report(host, ...all),
      dispatch: (notice) => this.#dispatch(notice),
      approach: () => this.#approach(),
      catchUp: () => this.catchUp(),
      changed: (isOnlyInGame) => {
        if (!isOnlyInGame || hudKey(this.store.state) !== this.#hudKey) host.requestUpdate();
        this.ticker.follow();
        this.#alarmClock.follow();
      },
      board: {
        ticked: (events) => this.#board.ticked(events),
        edited: (edit) => {
          this.#board.edited(edit);
          this.ticker.repaintSoon();
        },
        jumped: (game, events) => {
          this.#board.jumped(game, events);
          this.ticker.repaintSoon();
        },
      },
    };
  }

  #dispatch(notice: Notice): boolean {
    const host = this.#host;
    const isGoing = notice.type === 'snake-start' || notice.type === 'snake-resume';
    // A screen is about to go, perhaps with the focus in it.
    if (isGoing && isSteering(this.store.state) && host.matches(':focus-within')) {
      host.focus({ preventScroll: true });
    }
    this.#sound.play(notice);
    // Listeners find the screens and states as the event describes them.
    this.#render();
    return dispatch(host, notice);
  }

  #approach(): void {
    const host = this.#host;
    host.focus({ preventScroll: true });
    // If the whole element is too large to show, its board comes first.
    for (const part of [host, host.renderRoot.querySelector('.board')]) {
      part?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    }
  }
}
