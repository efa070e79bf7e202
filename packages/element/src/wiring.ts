import type { ReactiveElement } from 'lit';
import { watchAdditions } from './additions/additions.js';
import { createAlarmClock } from './clock/alarm-clock.js';
import { Ticker } from './clock/ticker.js';
import { dispatch, warn, type Report } from './events/dispatch.js';
import type { Notice } from './events/event-map.js';
import { autofocus, watchFocus } from './input/focus.js';
import { watchGamepads } from './input/gamepads.js';
import { watchKeys } from './input/keys.js';
import { watchTouches } from './input/touch.js';
import { watchBox } from './page/box.js';
import { Connection, type View } from './page/connection.js';
import { askFrameForHeight } from './page/frame-height.js';
import { watchLanguage } from './page/language.js';
import { scrollOnApproach, watchSight } from './page/sight.js';
import { watchSolitude } from './page/solitude.js';
import { watchStillness } from './page/stillness.js';
import { IN_FULL_SIGHT, OUT_OF_SIGHT } from './phase/situation.js';
import { BestScores } from './scores/best-scores.js';
import { PropertyReader } from './settings/property-reader.js';
import { SettingsReader } from './settings/reader.js';
import { playSounds } from './sound/sound.js';
import { pause } from './store/commands.js';
import { configure } from './store/configuring.js';
import { Intents } from './store/intents.js';
import { noteBoardLost, noteSight } from './store/observations.js';
import { readBest } from './store/own-game.js';
import { Store } from './store/store.js';
import { adoptStyles } from './view/adopt-styles.js';
import { arcadeMaker, type ArcadePlugin } from './view/arcade-port.js';
import { Board } from './view/board.js';
import type { Context } from './view/context.js';
import { Presenter } from './view/presenter.js';

/** A DOM that stands in for a browser in a page's unit tests has no layout to watch, and no sound. */
const hasLayout = (view: Partial<View>) =>
  !!view.ResizeObserver && !!view.IntersectionObserver && !!view.matchMedia;

/** Joins one element's store to its settings, its page, its clocks and its view. */
export class Wiring {
  readonly properties: PropertyReader;
  readonly store: Store;
  readonly ticker: Ticker;
  readonly #host: ReactiveElement;
  readonly #performUpdate: () => void;
  readonly #reader: SettingsReader;
  readonly #intents: Intents;
  readonly #presenter: Presenter;
  readonly #scores = new BestScores();
  readonly #board = new Board();
  #arcade?: ArcadePlugin;
  #connection?: Connection;
  /** The last connection in which the board was there to be watched. */
  #watched?: Connection;

  constructor(host: ReactiveElement, performUpdate: () => void) {
    this.#host = host;
    this.#performUpdate = performUpdate;
    this.properties = new PropertyReader(host, this.report);
    this.#reader = new SettingsReader(host, this.properties);
    const store = (this.store = new Store(
      {
        scores: this.#scores,
        board: this.#board,
        refuse: this.properties.refuse,
        report: this.report,
        onCounted: (game) => this.#arcade?.gameCounted(game),
        onEnded: (own) => this.#arcade?.gameEnded(own),
      },
      {
        dispatch: (notice) => this.#dispatch(notice),
        follow: () => {
          if (this.#presenter.isOutdated(store.state)) host.requestUpdate();
          this.ticker.follow();
          if (this.#board.isStale) this.ticker.repaintSoon();
          setAlarm();
          this.#connection?.announce('changed');
        },
      },
    ));
    const setAlarm = createAlarmClock(store);
    this.ticker = new Ticker(store, () => this.#board.paint(store.state));
    this.#intents = new Intents(store, {
      approach: () => this.#connection?.announce('approached'),
      applySettings: () => this.applySettings(),
      navigate: (move, device) => !!this.#arcade?.navigate(move, device),
    });
    this.#presenter = new Presenter(host, this.#intents, this.report);
  }

  readonly report: Report = (...mistake) => {
    const notice = warn(...mistake);
    // Mistakes are found in the middle of a change or a paint, which a listener must not re-enter.
    queueMicrotask(() => this.store.run(({ tell }) => tell(notice)));
  };

  connect(): void {
    const host = this.#host;
    const view = host.ownerDocument.defaultView;
    if (!view) return;
    const connection = (this.#connection = new Connection(host, view, this.store, this.#intents));
    const { signal, listen, keep } = connection;
    for (const watch of [watchLanguage, watchKeys, watchTouches, watchGamepads, watchFocus])
      watch(connection);
    this.ticker.moveTo(view);
    this.#presenter.connect(view);

    const rereadBest = () => this.store.run(readBest);
    this.#scores.watch(view, rereadBest, signal);
    rereadBest();
    // A mode, a language, a stage or the arcade may arrive, or the page may finish loading without.
    const reread = () => host.requestUpdate();
    watchAdditions(reread, signal);
    listen(view, 'load', reread);
    keep(new view.MutationObserver(reread)).observe(host, { childList: true });
    reread();
    if (host.hasUpdated) this.#watchBoard(connection);
  }

  disconnect(): void {
    this.ticker.moveTo();
    this.store.run(noteSight, OUT_OF_SIGHT);
    this.store.run(noteBoardLost);
    this.#connection?.close();
    this.#connection = undefined;
  }

  /** Hands the store what has been set on the element. */
  applySettings(): void {
    // The first render brings the properties that were set before the tag was defined, and applies them.
    if (this.#host.hasUpdated) this.#configure();
    else this.render();
  }

  /** What the templates need. */
  context(): Context {
    if (!this.#host.hasUpdated) this.#configure();
    this.#connection?.announce('rendering');
    this.#arcade?.follow(this.store.state);
    return this.#presenter.present(this.store.state, this.#arcade);
  }

  /** Renders now, if a render is due. What follows it may change the state, so that is outside Lit's update. */
  render(): void {
    const connection = this.#connection;
    if (!this.#host.isUpdatePending) return;
    this.#performUpdate();
    this.#presenter.shapeLayout(this.store.state);
    if (connection && connection !== this.#watched) this.#watchBoard(connection);
    this.#board.show(this.store.state, this.#arcade?.overlays);
    this.ticker.repaint();
    connection?.announce('rendered');
  }

  /** Gives the shadow root its styles, and those of the arcade. */
  restyle(): void {
    const { shadowRoot, constructor } = this.#host;
    const { elementStyles } = constructor as typeof ReactiveElement;
    if (shadowRoot) adoptStyles(shadowRoot, elementStyles.concat(this.#arcade?.styles ?? []));
  }

  #configure(): void {
    const { store } = this;
    const page = this.#reader.read();
    if (!this.#arcade && this.#reader.wantsArcade) this.#plugInArcade();
    const settings = this.#arcade?.adjust(page) ?? page;
    const before = store.state.settings;
    if (settings === before) return;
    // Listeners hear of the pause while the game that a replay will cover is still on show.
    if (settings.playback !== before.playback) store.command(pause);
    store.command(configure, settings);
    this.#connection?.announce('configured');
  }

  #plugInArcade(): void {
    const { refuse } = this.properties;
    this.#arcade = arcadeMaker.value?.({
      element: this.#host,
      refuse,
      report: this.report,
      own: () => this.store.state.own,
      box: () => this.store.state.box,
    });
    if (this.#arcade) this.restyle();
    else this.#reader.refuseArcade(this.report);
  }

  /** Starts what needs the rendered board. Sight comes last, since it may set a game going. */
  #watchBoard(connection: Connection): void {
    const isFirst = !this.#watched;
    this.#watched = connection;
    if (hasLayout(connection.view)) {
      this.#board.connect(connection, this.report);
      watchBox(connection, () => this.render());
      for (const watch of [
        askFrameForHeight,
        watchStillness,
        watchSolitude,
        playSounds,
        scrollOnApproach,
        watchSight,
      ])
        watch(connection);
    } else this.store.run(noteSight, IN_FULL_SIGHT);
    if (isFirst) autofocus(connection);
  }

  #dispatch(notice: Notice): boolean {
    this.#connection?.announce('telling', notice);
    if (notice.type === 'snake-start') this.#arcade?.gameStarted();
    if (notice.type === 'snake-tick') this.#arcade?.gameTicked(this.store.state.driver.game);
    // Listeners find the cards and states as the event describes them.
    this.render();
    return dispatch(this.#host, notice);
  }
}
