import type { CSSResult, ReactiveElement } from 'lit';
import { AlarmClock } from './clock/alarm-clock.js';
import { Ticker } from './clock/ticker.js';
import { AdditionsController } from './controllers/additions.js';
import { FocusController } from './controllers/focus.js';
import { GamepadsController } from './controllers/gamepads.js';
import { KeysController } from './controllers/keys.js';
import { LanguageController } from './controllers/language.js';
import { RecordsController } from './controllers/records.js';
import { SightController } from './controllers/sight.js';
import { SolitudeController } from './controllers/solitude.js';
import { StillnessController } from './controllers/stillness.js';
import { TouchController } from './controllers/touch.js';
import { dispatch, report } from './events/dispatch.js';
import type { Notice } from './events/event-map.js';
import type { Settings } from './settings/presets.js';
import { arcadeAttributes } from './settings/properties.js';
import { SettingsReader } from './settings/reader.js';
import { SoundController } from './sound/sound.js';
import type { Surroundings } from './store/change.js';
import { isSteering } from './store/pausing.js';
import { Intents } from './store/intents.js';
import { driverOf } from './store/state.js';
import { Store } from './store/store.js';
import { Words } from './text/words.js';
import { Announcer } from './view/announcer.js';
import { arcadeMaker, type ArcadeParts } from './view/arcade-parts.js';
import { BoardController } from './view/board.js';
import type { Context } from './view/context.js';
import { FrameHeightController } from './view/frame-height.js';
import { hudKey } from './view/hud.js';
import { KeyLayoutController } from './view/key-layout.js';
import { showStates } from './view/states.js';

/** What only the element itself can do. */
interface Hooks {
  /** Renders now, if anything has changed. */
  render(): void;
  /** Gives the shadow root its styles again. */
  restyle(): void;
}

/** Joins one element's store to its controllers, its clocks and its view. */
export class Wiring {
  readonly store: Store;
  readonly ticker: Ticker;
  readonly #host: ReactiveElement;
  readonly #hooks: Hooks;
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
  #arcade?: ArcadeParts;
  #words = new Words('en');
  #hudKey = '';

  constructor(host: ReactiveElement, hooks: Hooks) {
    this.#host = host;
    this.#hooks = hooks;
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
      AdditionsController,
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

  /** The styles of what has been plugged in. */
  get styles(): CSSResult[] {
    return this.#arcade ? [this.#arcade.styles] : [];
  }

  /** Sends the store what has been set on the element, and renders the result. */
  catchUp(): void {
    const { store } = this;
    // The first render also brings the properties that were set before the tag was defined.
    if (!this.#host.hasUpdated) this.#hooks.render();
    const settings = this.#readSettings();
    const isNew = settings !== store.state.settings;
    if (isNew) store.configure(settings);
    this.#hooks.render();
    // These look at what has been rendered.
    if (isNew || !store.state.box) this.#board.measure();
    if (isNew) this.#solitude.survey();
    this.#sight.watchBoard();
    this.#focus.autofocus();
    this.#hooks.render();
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
    const context = {
      state,
      driver,
      intents: this.#intents,
      words: this.#words,
      announcer: this.#announcer,
      keyLayout: this.#keys.layout,
    };
    return { ...context, extras: this.#arcade?.render(context) };
  }

  #readSettings(): Settings {
    const settings = this.#reader.read();
    if (!this.#arcade && arcadeAttributes.some((name) => settings[name])) this.#plugInArcade();
    return this.#arcade?.adjust(settings) ?? settings;
  }

  #plugInArcade(): void {
    this.#arcade = arcadeMaker.value?.({
      host: this.#host,
      store: this.store,
      intents: this.#intents,
      board: this.#board,
      refuse: (name, why) => this.#reader.refuse(name, why),
    });
    if (this.#arcade) this.#hooks.restyle();
    else this.#reader.refuseArcade();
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
      navigate: (move, device) => this.#arcade?.navigate(move, device) ?? false,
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
    this.#arcade?.hear(notice);
    // Listeners find the screens and states as the event describes them.
    this.#hooks.render();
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
