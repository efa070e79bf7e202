import type { ReactiveElement } from 'lit';
import type { Report } from '../events/dispatch.js';
import type { LookReading } from '../modes/look.js';
import { findKeyLayout, type KeyLayout } from '../page/key-layout.js';
import { controlsOf } from '../phase/controls.js';
import { standingOf } from '../phase/phase.js';
import type { Intents } from '../store/intents.js';
import type { State } from '../store/state.js';
import { Words } from '../text/words.js';
import { isSameList } from '../values/sameness.js';
import { Announcer } from './announcer.js';
import type { ArcadePlugin } from './arcade-port.js';
import type { Context } from './context.js';
import { lookReadingsOf } from './look-readings.js';
import { hudOf, lastSeconds, readings } from './readings.js';
import { showStates } from './states.js';

/** All that a render depends on, as values that can be compared. */
function factsOf(state: State, lookReadings: readonly LookReading[]): unknown[] {
  const { phase, driver, best } = state;
  const { game } = driver;
  const { hasKeys, swipes } = controlsOf(state);
  const facts: unknown[] = [
    state.settings,
    state.lang,
    state.isMuted,
    state.prefersStillness,
    best?.score,
    best?.eaten,
    phase.name,
    standingOf(phase),
    hasKeys,
    swipes,
    driver,
    driver.kind,
    driver.seats,
    driver.names,
    game.cols,
    game.rows,
    game.options.targetScore,
    lastSeconds(game),
  ];
  if (driver.kind === 'replay') facts.push(game.tick, driver.rate);
  for (const { name } of game.options.modes ?? []) facts.push(name);
  for (const reading of hudOf(state)) facts.push(readings[reading](driver, best));
  for (const { label, value } of lookReadings) facts.push(label, value);
  for (const { eaten, lives, score } of game.snakes)
    facts.push(eaten, lives, game.snakes.length > 1 && score);
  return facts;
}

/** Turns the state into what the templates need, and sets on the element what a template cannot. */
export class Presenter {
  readonly #host: ReactiveElement;
  readonly #intents: Intents;
  readonly #report: Report;
  readonly #states?: CustomStateSet;
  readonly #announcer = new Announcer();
  #words = new Words('en');
  #keyLayout?: KeyLayout;
  #shown: unknown[] = [];

  constructor(host: ReactiveElement, intents: Intents, report: Report) {
    this.#host = host;
    this.#intents = intents;
    this.#report = report;
    // Safari before 16.4 has no internals.
    this.#states = (host as Partial<HTMLElement>).attachInternals?.().states;
  }

  connect(view: Window): void {
    findKeyLayout(view, (layout) => {
      this.#keyLayout = layout;
      this.#host.requestUpdate();
    });
  }

  /** Whether something that the last render showed has changed. Most ticks and scrolls change nothing. */
  isOutdated(state: State): boolean {
    return !isSameList(factsOf(state, lookReadingsOf(state, this.#report)), this.#shown);
  }

  present(state: State, arcade?: ArcadePlugin): Context {
    const { lang, settings } = state;
    if (lang !== this.#words.lang || settings.labels !== this.#words.labels)
      this.#words = new Words(lang, settings.labels);
    const lookReadings = lookReadingsOf(state, this.#report);
    this.#shown = factsOf(state, lookReadings);
    showStates(this.#host, this.#states, state);
    const story = { ...state, words: this.#words };
    const context = {
      ...story,
      controls: controlsOf(state),
      lookReadings,
      intents: this.#intents,
      news: this.#announcer.text(story),
      keyLayout: this.#keyLayout,
    };
    return { ...context, extras: arcade?.render(context) };
  }

  /** Call after a render. It is done from script because a strict content security policy refuses style attributes. */
  shapeLayout({ driver: { game }, settings }: State): void {
    const style = this.#host.renderRoot.querySelector<HTMLElement>('.box')?.style;
    style?.setProperty('--_ratio', `${game.cols / game.rows}`);
    style?.setProperty('--_linger', `${settings.lingerMs}ms`);
  }
}
