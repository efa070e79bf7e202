import type { GameView } from '@snake/core';
import { isLocal } from '../drivers/driver.js';
import type { LocalDriver } from '../drivers/local.js';
import type { StageResult } from '../events/event-map.js';
import type { Draw } from '../modes/drawing.js';
import { cardOf } from '../phase/cards.js';
import type { Situation } from '../phase/situation.js';
import type { MenuSection } from '../settings/parsers.js';
import { defaults, type Settings } from '../settings/presets.js';
import type { Move } from '../store/intents.js';
import type { ArcadeHost, ArcadePlugin } from '../view/arcade-port.js';
import type { Context, Extras } from '../view/context.js';
import { item } from '../view/hud.js';
import { Challenges } from './challenges.js';
import { offeredDayOf, offersDaily } from './daily/challenge.js';
import { DailyRecords } from './daily/records.js';
import { extrasOf } from './extras.js';
import { drawGhost } from './ghost/drawing.js';
import { Races } from './ghost/races.js';
import { journeyStages } from './journey/index.js';
import { Layers } from './layers/layers.js';
import { Menu } from './menu/menu.js';
import { navigate } from './navigation.js';
import { holdShape } from './shape.js';
import { ChallengeLink } from './share/challenge-link.js';
import { ShareButton } from './share/share-button.js';
import { PageStages } from './stages/page-stages.js';
import { Series } from './stages/series.js';
import { styles } from './styles.js';
import { watchAddressAndDate } from './watch.js';

const signed: Intl.NumberFormatOptions = { signDisplay: 'exceptZero' };

/** The card that the arcade adds to: that of the element's own game, while nobody is playing it. */
function idleCardOf(situation: Situation) {
  const card = isLocal(situation.driver) && cardOf(situation);
  return card !== 'cue' && card;
}

/** Joins the menu, stages, the daily challenge, races and sharing to one element. */
export class Arcade implements ArcadePlugin {
  readonly styles = styles;
  readonly #host: ArcadeHost;
  readonly #layers: Layers;
  readonly #menu: Menu;
  readonly #pageStages: PageStages;
  readonly #ownSeries: Series;
  readonly #journey: Series;
  readonly #races: Races;
  readonly #link: ChallengeLink;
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
    const { element } = (this.#host = host);
    this.#layers = new Layers(element);
    this.#menu = new Menu(host);
    this.#pageStages = new PageStages(host);
    this.#ownSeries = new Series(host, 'stages', []);
    this.#journey = new Series(host, 'journey', journeyStages);
    this.#races = new Races(() => element.requestUpdate());
    this.#link = new ChallengeLink(element);
    this.#challenges = new Challenges(host, this.#races, this.#link);
    this.#share = new ShareButton(host);
    watchAddressAndDate(
      element,
      () => this.#link.look(),
      () => offersDaily(this.#settings),
    );
  }

  get overlays(): readonly Draw<undefined>[] {
    return this.#shownLead === undefined ? [] : [this.#drawGhost];
  }

  /** Over the page's settings lie the player's choices, then the open stage, and then a challenge. */
  adjust(asked: Settings): Settings {
    const { stages, page } = this.#pageStages.read(asked);
    this.#ownSeries.stages = stages;
    const chosen = page.menu ? this.#menu.adjust(page) : page;
    const course = page.menu && this.#menu.course;
    const staged = course === 'journey' ? this.#series.adjust(chosen) : chosen;
    const settings = this.#challenges.adjust(staged, course === 'daily');
    if (settings !== this.#settings) {
      // A replay, and each of the page's stages, has the shape that its author gave it.
      const holdsShape = page.menu && !page.replay && !stages.length;
      void holdShape(this.#host.element, holdsShape ? this.#menu.page.options : undefined);
      // A wrong address is reported now, and not when a player first presses Share.
      if (page.share) this.#share.address(page.share);
    }
    return (this.#settings = settings);
  }

  gameStarted(): void {
    if (this.#link.challenge?.state === 'refused') this.#link.dismiss();
    this.#series.stayAt(this.#settings.openStage);
  }

  gameTicked(game: GameView): void {
    if (this.#races.leadOf(game) !== this.#shownLead) this.#host.element.requestUpdate();
  }

  /** Counts a game towards its ghost and its day. */
  gameCounted(game: GameView): void {
    const { storage } = this.#settings;
    this.#races.keepIfBest(storage, game);
    const day = offeredDayOf(game, this.#settings);
    if (day) this.#daily.record(storage, day, game.score);
  }

  gameEnded(own: LocalDriver): StageResult | undefined {
    return this.#series.gameEnded(own, this.#settings);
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
    const { words } = context;
    const lead = this.#shownLead;
    const readings =
      lead === undefined
        ? []
        : [item('lead', words.word('arcade.lead'), words.number(lead, signed))];
    const card = idleCardOf(context);
    if (!card) return { readings };
    const own = this.#host.own();
    const series = this.#series;
    const overBoard = extrasOf(context, {
      own,
      card,
      layers: this.#layers,
      link: this.#link,
      races: this.#races,
      daily: this.#daily,
      share: this.#share,
      menu: this.#menu,
      sections: this.#sections,
      series,
      stage: own.kind === 'person' ? series.stageOf(own) : undefined,
    });
    return { readings, ...overBoard };
  }

  get #series(): Series {
    return this.#ownSeries.stages.length ? this.#ownSeries : this.#journey;
  }

  /** The menu's sections. A link's race has a card of its own, and any run leaves no rules to choose. */
  get #sections(): readonly MenuSection[] {
    const { menu = [] } = this.#settings;
    if (this.#link.isOpen) return [];
    return this.#challenges.hasGivenRun ? menu.filter((section) => section === 'theme') : menu;
  }
}
