import type { GameView } from '@snake/core';
import type { StageResult } from '../events/event-map.js';
import type { Draw } from '../modes/drawing.js';
import type { Situation } from '../phase/situation.js';
import type { MenuSection } from '../settings/parsers.js';
import { defaults, type Settings } from '../settings/presets.js';
import type { Move } from '../store/intents.js';
import type { ArcadeHost, ArcadePlugin } from '../view/arcade-port.js';
import type { Context, Extras } from '../view/context.js';
import { idleCardOf } from './cards/idle.js';
import { Challenges } from './challenges.js';
import { dayOf } from './daily/challenge.js';
import { DailyRecords } from './daily/records.js';
import { extrasOf } from './extras.js';
import { drawGhost } from './ghost/drawing.js';
import { Races } from './ghost/races.js';
import { Layers } from './layers/layers.js';
import { Menu } from './menu/menu.js';
import { navigate } from './navigation.js';
import { keepShape } from './shape.js';
import { ShareButton } from './share/share-button.js';
import type { Series } from './stages/series.js';
import { Staging } from './stages/staging.js';
import { styles } from './styles.js';

/** Joins the menu, stages, the daily challenge, races and sharing to one element. */
export class Arcade implements ArcadePlugin {
  readonly styles = styles;
  readonly #host: ArcadeHost;
  readonly #layers: Layers;
  readonly #followPage: ReturnType<typeof keepShape>;
  #menu?: Menu;
  readonly #staging: Staging;
  readonly #races: Races;
  readonly #challenges: Challenges;
  readonly #daily = new DailyRecords();
  readonly #share: ShareButton;
  /** The settings that the element was last given. */
  #settings: Settings = defaults;
  #shownLead?: number;
  #isResultFresh = false;

  readonly #drawGhost: Draw<undefined> = (context, view) => {
    const ghost = this.#races.ghostOf(view.game);
    if (ghost) drawGhost(context, view, ghost);
  };

  constructor(host: ArcadeHost) {
    this.#host = host;
    this.#layers = new Layers(host.element);
    this.#followPage = keepShape(host.element);
    this.#staging = new Staging(host);
    this.#races = new Races(() => host.element.requestUpdate());
    this.#challenges = new Challenges(host, this.#races);
    this.#share = new ShareButton(host.element, host.refuse);
  }

  get overlays(): readonly Draw<undefined>[] {
    return this.#shownLead === undefined ? [] : [this.#drawGhost];
  }

  adjust(asked: Settings): Settings {
    const page = this.#staging.read(asked);
    const chosen = page.menu && (this.#menu ??= new Menu(this.#host, page)).adjust(page);
    const isOnJourney = !!chosen && this.#menu?.course === 'journey';
    const settings = this.#challenges.adjust(this.#staging.adjust(chosen ?? page, isOnJourney));
    this.#followPage(page, this.#staging.offered.kind === 'stages');
    // A wrong address is reported now, and not when a player first presses Share.
    if (page.share && settings !== this.#settings) this.#share.address(page.share);
    return (this.#settings = settings);
  }

  gameStarted(): void {
    if (this.#challenges.fromLink?.state === 'refused') this.#challenges.dismissLink();
    this.#series?.gameStarted();
  }

  gameTicked(game: GameView): void {
    if (this.#races.leadOf(game) !== this.#shownLead) this.#host.element.requestUpdate();
  }

  /** Counts a game towards its ghost and its day. */
  gameCounted(game: GameView): void {
    const { storage, menu } = this.#settings;
    this.#races.keepIfBest(storage, game);
    const day = menu?.includes('daily') && dayOf(game);
    if (day) this.#daily.record(storage, day, game.score);
  }

  gameEnded(game: GameView, people: readonly number[]): StageResult | undefined {
    return this.#series?.gameEnded(game, people, this.#settings.storage);
  }

  navigate(move: Move, device: 'keys' | 'gamepad'): boolean {
    // A late turn must not wander among the end card's buttons.
    if (this.#isResultFresh && !this.#layers.open) return false;
    const root = this.#host.element.renderRoot as ShadowRoot;
    return navigate(root, this.#layers, this.#sections.length > 0, move, device);
  }

  follow(situation: Situation): void {
    const { phase, driver } = situation;
    this.#isResultFresh = phase.name === 'justEnded';
    this.#shownLead = this.#races.leadOf(driver.game);
    // However play begins, nothing lies over it.
    const isPlayDue = !idleCardOf(situation) || phase.name === 'held';
    const hasLostMenu = this.#layers.open === 'menu' && !this.#sections.length;
    if (isPlayDue || hasLostMenu) this.#layers.open = undefined;
  }

  render(context: Context): Extras {
    return extrasOf(context, {
      layers: this.#layers,
      challenges: this.#challenges,
      races: this.#races,
      daily: this.#daily,
      share: this.#share,
      menu: this.#menu,
      sections: this.#sections,
      offeredSeries: this.#staging.offered,
      series: this.#series,
      lead: this.#shownLead,
    });
  }

  /** The series that is being played. A race has rules of its own, and is no part of one. */
  get #series(): Series | undefined {
    return this.#challenges.fixesRules ? undefined : this.#staging.played;
  }

  /** The menu's sections. A link's race has a card of its own. */
  get #sections(): readonly MenuSection[] {
    const { menu = [] } = this.#settings;
    const { fromLink, fixesRules } = this.#challenges;
    if (fromLink?.state === 'open') return [];
    return fixesRules ? menu.filter((section) => section === 'theme') : menu;
  }
}
