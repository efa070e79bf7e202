import type { Direction, GameView } from '@snake/core';
import { html, nothing } from 'lit';
import { isLocal } from '../drivers/driver.js';
import type { Draw } from '../modes/drawing.js';
import { cardOf } from '../phase/cards.js';
import { defaults, type Settings } from '../settings/presets.js';
import { arcadeAttributes } from '../settings/properties.js';
import type { ArcadeHost, ArcadePlugin } from '../view/arcade-port.js';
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
export class Arcade implements ArcadePlugin {
  readonly styles = styles;
  readonly #host: ArcadeHost;
  readonly #menu: Menu;
  readonly #races: Races;
  readonly #challenges: Challenges;
  readonly #daily = new DailyRecords();
  readonly #share: ShareButton;
  /** The settings that the element was last given. */
  #settings: Settings = defaults;
  #shownLead?: number;

  readonly #drawGhost: Draw<undefined> = (context, view) => {
    const ghost = this.#races.ghostOf(view.game);
    if (ghost) drawGhost(context, view, ghost);
  };

  constructor(host: ArcadeHost) {
    this.#host = host;
    this.#menu = new Menu(host);
    this.#races = new Races(() => host.element.requestUpdate());
    this.#challenges = new Challenges(host, this.#races);
    this.#share = new ShareButton(host.element, host.refuse);
  }

  get overlays(): readonly Draw<undefined>[] {
    return this.#shownLead === undefined ? [] : [this.#drawGhost];
  }

  adjust(page: Settings): Settings {
    const settings = this.#challenges.adjust(page.menu ? this.#menu.adjust(page) : page);
    // A wrong address is reported now, and not when a player first presses Share.
    if (page.share && settings !== this.#settings) this.#share.address(page.share);
    return (this.#settings = settings);
  }

  gameStarted(): void {
    if (this.#challenges.fromLink?.state === 'refused') this.#challenges.dismissLink();
    this.#menu.point();
  }

  gameTicked(game: GameView): void {
    if (this.#lead(game) !== this.#shownLead) this.#host.element.requestUpdate();
  }

  /** Counts a game towards its ghost and its day. */
  gameCounted(game: GameView): void {
    const { storage, menu } = this.#settings;
    this.#races.keepIfBest(storage, game);
    const day = menu?.includes('daily') && dayOf(game);
    if (day) this.#daily.record(storage, day, game.score);
  }

  navigate(move: Direction | 'press', device: 'keys' | 'gamepad'): boolean {
    const root = this.#host.element.renderRoot as ShadowRoot;
    // The keys have Tab for a card's few buttons. A gamepad has only its directions.
    const holder = device === 'keys' ? '.menu' : '.menu, .end .panel';
    const buttons = [...(root.querySelector(holder)?.querySelectorAll('button') ?? [])];
    const focused = buttons.find((button) => button === root.activeElement);
    const from = device === 'keys' || move === 'press' ? focused : (focused ?? buttons[0]);
    if (!from || buttons.length < 2) return false;
    if (move === 'press') from.click();
    else moveFocus(from, buttons, move);
    return true;
  }

  render(context: Context): Extras {
    const { settings, driver, words } = context;
    const card = cardOf(context);
    this.#shownLead = this.#lead(driver.game);
    const readings = this.#shownLead === undefined ? [] : [leadReading(words, this.#shownLead)];
    const isWanted = arcadeAttributes.some((name) => settings[name]);
    if (!isWanted || !card || card === 'cue' || !isLocal(driver)) return { readings };

    const isBeforeGame = card === 'ready' || card === 'invitation';
    const offered = this.#offered(settings);
    const notes = card === 'paused' ? [] : this.#notes(context);
    if (isBeforeGame && offered.length)
      return { readings, menu: menuSheet(context, this.#menu, offered, notes) };
    const isRecord = driver.isBest || driver.game.result?.reason === 'filled';
    return {
      readings,
      cardLines: [notes, isRecord ? celebration() : nothing],
      cardButtons: this.#buttons(context, !isBeforeGame && offered.length > 0),
    };
  }

  /** How far the player is ahead of the ghost, if there is one. */
  #lead(game: GameView): number | undefined {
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
  #notes({ settings, driver: { game }, words }: Context): unknown[] {
    const link = this.#challenges.fromLink;
    const target = this.#races.targetOf(game);
    const day = settings.menu?.includes('daily') && dayOf(game);
    return [
      link?.state === 'refused' &&
        html`<p class="note" role="alert">${text(words.word(link.why))}</p>`,
      link?.state === 'open' &&
        !game.result &&
        html`<p class="note">${text(words.word('arcade.friend'))}</p>`,
      day && dailyLine(words, this.#daily.read(settings.storage, day), !game.result),
      // Today's best is the daily ghost's score.
      (!day || link?.state === 'open') &&
        target !== undefined &&
        raceLine(words, target, game.result && rankIn(game)),
    ].filter(Boolean);
  }

  #buttons(context: Context, hasMenu: boolean): unknown {
    const { settings, words, intents } = context;
    const isChallenged = this.#challenges.fromLink?.state === 'open';
    const leave = () => {
      if (isChallenged) this.#challenges.dismissLink();
      this.#menu.noteReturn();
      intents.leave();
    };
    const label = words.word(isChallenged ? 'arcade.ownGame' : 'arcade.menu');
    const buttons = [
      (hasMenu || isChallenged) && cardButton(context, 'menu', label, leave),
      settings.share && cardOf(context) === 'end' && this.#share.render(context),
    ].filter(Boolean);
    return buttons.length ? html`<div class="seconds">${buttons}</div>` : nothing;
  }
}
