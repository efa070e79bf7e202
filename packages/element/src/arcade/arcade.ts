import type { Direction } from '@snake/core';
import { html, nothing } from 'lit';
import type { Notice } from '../events/event-map.js';
import type { Draw } from '../modes/drawing.js';
import type { Settings } from '../settings/presets.js';
import { arcadeAttributes } from '../settings/properties.js';
import { driverOf } from '../store/state.js';
import type { ArcadeParts, ElementParts } from '../view/arcade-parts.js';
import type { Context, Extras } from '../view/context.js';
import { text } from '../view/text.js';
import { cardButton } from './card-button.js';
import { celebration } from './celebration.js';
import { Challenges } from './challenges.js';
import { dayOf } from './daily/challenge.js';
import { DailyRecords } from './daily/records.js';
import { dailyLine } from './daily/view.js';
import { drawGhost } from './ghost/drawing.js';
import { Races, rankIn } from './ghost/races.js';
import { leadReading, raceLine } from './ghost/view.js';
import { Menu } from './menu/menu.js';
import { menuSheet } from './menu/view.js';
import { moveFocus } from './navigation.js';
import { ShareButton } from './share/share-button.js';
import { styles } from './styles.js';

/** Joins the menu, the daily challenge, races and sharing to one element. */
export class Arcade implements ArcadeParts {
  readonly styles = styles;
  readonly #element: ElementParts;
  readonly #menu: Menu;
  readonly #races: Races;
  readonly #challenges: Challenges;
  readonly #daily = new DailyRecords();
  readonly #share: ShareButton;
  #shownLead?: number;

  readonly #ghostLayer: readonly Draw<undefined>[] = [
    (context, view) => {
      const ghost = this.#races.ghostOf(view.game);
      if (ghost) drawGhost(context, view, ghost);
    },
  ];

  constructor(element: ElementParts) {
    this.#element = element;
    this.#menu = new Menu(element);
    this.#races = new Races(() => element.host.requestUpdate());
    this.#challenges = new Challenges(element, this.#races);
    this.#share = new ShareButton(element.host, element.refuse);
  }

  adjust(page: Settings): Settings {
    const settings = this.#challenges.adjust(page.menu ? this.#menu.adjust(page) : page);
    // A wrong address is reported now, and not when a player first presses Share.
    if (page.share && settings !== this.#element.store.state.settings)
      this.#share.address(page.share);
    return settings;
  }

  hear({ type }: Notice): void {
    const { host } = this.#element;
    if (type === 'snake-tick' && this.#lead() !== this.#shownLead) host.requestUpdate();
    if (type === 'snake-start' && this.#challenges.fromLink?.state === 'refused')
      this.#challenges.dismissLink();
    if (type === 'snake-start') this.#menu.point();
    if (type === 'snake-end') this.#keepRun();
  }

  navigate(move: Direction | 'press', device: 'keys' | 'gamepad'): boolean {
    const { host, store } = this.#element;
    const root = host.renderRoot as ShadowRoot;
    // The keys have Tab for a card's few buttons. A gamepad has only its directions.
    const holder = device === 'keys' ? '.menu' : '.menu, .end .panel';
    const buttons = [...(root.querySelector(holder)?.querySelectorAll('button') ?? [])];
    const focused = buttons.find((button) => button === root.activeElement);
    const from = device === 'keys' || move === 'press' ? focused : (focused ?? buttons[0]);
    if (!from || buttons.length < 2 || performance.now() < store.state.deafUntil.steering)
      return false;
    if (move === 'press') from.click();
    else moveFocus(from, buttons, move);
    return true;
  }

  render(context: Context): Extras {
    const { state, driver, words } = context;
    const { screen, allows } = driver;
    this.#shownLead = this.#lead();
    this.#element.board.overlays = this.#shownLead === undefined ? [] : this.#ghostLayer;
    const readings = this.#shownLead === undefined ? [] : [leadReading(words, this.#shownLead)];
    const isWanted = arcadeAttributes.some((name) => state.settings[name]);
    if (!isWanted || !screen || !allows.control || !allows.newGame) return { readings };

    const isBeforeGame = screen === 'ready' || screen === 'invitation';
    const offered = this.#offered(state.settings);
    const notes = this.#notes(context);
    if (isBeforeGame && offered.length)
      return { readings, menu: menuSheet(context, this.#menu, offered, notes) };
    const isRecord = (allows.record && state.isBest) || driver.game.result?.reason === 'filled';
    return {
      readings,
      cardLines: [notes, isRecord ? celebration() : nothing],
      cardButtons: this.#buttons(context, !isBeforeGame && offered.length > 0),
    };
  }

  /** Counts the game on show towards its ghost and its day, if one person has played it unaided. */
  #keepRun(): void {
    const { host, store } = this.#element;
    const { game, allows, fairness } = driverOf(store.state);
    const { storage, menu } = store.state.settings;
    if (!allows.record || !fairness || !game.tick) return;
    this.#races.keepIfBest(storage, game);
    const day = menu?.includes('daily') && dayOf(game);
    if (day) this.#daily.record(storage, day, game.score);
    host.requestUpdate();
  }

  /** How far the player is ahead of the ghost, if there is one. */
  #lead(): number | undefined {
    const { game } = driverOf(this.#element.store.state);
    const ghost = this.#races.ghostOf(game);
    return ghost && rankIn(game) - rankIn(ghost);
  }

  /** The menu's sections. A link's race has a card of its own. */
  #offered({ menu = [] }: Settings) {
    const { fromLink, fixesRules } = this.#challenges;
    if (fromLink?.state === 'open') return [];
    return fixesRules ? menu.filter((section) => section === 'theme') : menu;
  }

  /** What there is to say of the game, before it and after. */
  #notes({ state, driver: { game, screen }, words }: Context): unknown[] {
    if (screen === 'paused') return [];
    const link = this.#challenges.fromLink;
    const target = this.#races.targetOf(game);
    const day = link?.state !== 'open' && state.settings.menu?.includes('daily') && dayOf(game);
    return [
      link?.state === 'refused' &&
        html`<p class="note" role="alert">${text(words.word(link.why))}</p>`,
      link?.state === 'open' &&
        !game.result &&
        html`<p class="note">${text(words.word('arcade.friend'))}</p>`,
      day && dailyLine(words, this.#daily.read(state.settings.storage, day), !game.result),
      // Today's best is the daily ghost's score.
      !day && target !== undefined && raceLine(words, target, game.result && rankIn(game)),
    ].filter(Boolean);
  }

  #buttons(context: Context, hasMenu: boolean): unknown {
    const { state, driver, words, intents } = context;
    const isChallenged = this.#challenges.fromLink?.state === 'open';
    const leave = () => {
      if (!driver.game.result) this.#keepRun();
      if (isChallenged) this.#challenges.dismissLink();
      this.#menu.noteReturn();
      intents.leave();
    };
    const label = words.word(isChallenged ? 'arcade.ownGame' : 'arcade.menu');
    const buttons = [
      (hasMenu || isChallenged) && cardButton(context, 'menu', label, leave),
      state.settings.share && driver.screen === 'end' && this.#share.render(context),
    ].filter(Boolean);
    return buttons.length ? html`<div class="seconds">${buttons}</div>` : nothing;
  }
}
