import type { GameView } from '@snake/core';
import { html, nothing } from 'lit';
import { isLocal } from '../drivers/driver.js';
import type { StageResult } from '../events/event-map.js';
import type { Draw } from '../modes/drawing.js';
import { cardOf, type Card } from '../phase/cards.js';
import { defaults, type Settings } from '../settings/presets.js';
import { arcadeAttributes } from '../settings/properties.js';
import type { Move } from '../store/intents.js';
import type { ArcadeHost, ArcadePlugin } from '../view/arcade-port.js';
import { pressOf, type Context, type Extras } from '../view/context.js';
import { text } from '../view/text.js';
import { cardButton } from './cards/button.js';
import { celebration } from './cards/celebration.js';
import { summaryLine, waitingCard } from './cards/waiting.js';
import { Challenges } from './challenges.js';
import { dayOf } from './daily/challenge.js';
import { DailyRecords } from './daily/records.js';
import { dailyLine } from './daily/view.js';
import { drawGhost } from './ghost/drawing.js';
import { Races, rankIn } from './ghost/races.js';
import { leadReading, raceLine } from './ghost/view.js';
import { Layers } from './layers/layers.js';
import { layer, rulesContent } from './layers/view.js';
import { valuesOf } from './menu/choices.js';
import { Menu } from './menu/menu.js';
import { nameOf, summaryOf } from './menu/names.js';
import { menuParts } from './menu/view.js';
import { navigate } from './navigation.js';
import { keepShape } from './shape.js';
import { ShareButton } from './share/share-button.js';
import { starsOf } from './stages/series.js';
import { Staging } from './stages/staging.js';
import { stageHeading, stageResult } from './stages/view.js';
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
    if (this.#lead(game) !== this.#shownLead) this.#host.element.requestUpdate();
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
    return navigate(this.#host.element.renderRoot as ShadowRoot, this.#layers, move, device);
  }

  render(context: Context): Extras {
    const { settings, driver, words, phase } = context;
    const layers = this.#layers;
    const card = isLocal(driver) ? cardOf(context) : undefined;
    const offered = this.#offered(settings);
    this.#isResultFresh = phase.name === 'justEnded';
    layers.hasMenu = offered.length > 0;
    this.#shownLead = this.#lead(driver.game);
    const readings = this.#shownLead === undefined ? [] : [leadReading(words, this.#shownLead)];
    const isWaiting = card && card !== 'cue';
    // However play begins, nothing lies over it.
    if (!isWaiting || phase.name === 'held' || (layers.open === 'menu' && !layers.hasMenu))
      layers.open = undefined;
    if (!isWaiting) return { readings };

    if (layers.open) {
      const parts =
        layers.open === 'menu' && this.#menu
          ? menuParts(context, this.#menu, layers, offered, this.#staging.offered)
          : { content: rulesContent(context) };
      const shade = html`<div class="overlay" part="overlay"></div>`;
      return { readings, card: shade, layer: layer(context, layers, parts) };
    }

    const notes = [
      this.#refusal(context),
      ...(card === 'paused' ? [] : this.#notes(context)),
    ].filter(Boolean);
    const buttons = this.#buttons(context, card);
    const series = this.#series;
    const stage = driver.kind === 'person' && series?.stageOf(driver.game);
    if (card === 'ready' || card === 'paused') {
      // A page's own words replace the heading, but never what a stage asks.
      if (series && stage && card === 'ready') notes.push(stageHeading(context, series, stage));
      const heading = stage ? nothing : this.#summary(context);
      return { readings, card: waitingCard(context, card, { heading, notes, buttons }) };
    }
    const isRecord = stage
      ? starsOf(driver.game, driver.people, stage) === (stage.parMs ? 3 : 1)
      : (isLocal(driver) && driver.isBest) || driver.game.result?.reason === 'filled';
    const celebrates = isRecord && arcadeAttributes.some((name) => settings[name]);
    return {
      readings,
      playLabel: settings.offersNext ? words.word('arcade.nextStage') : undefined,
      whyUncounted:
        this.#challenges.fromLink?.state === 'open'
          ? words.word('arcade.raceUncounted')
          : undefined,
      cardLines: [
        series && stage ? stageResult(context, series, stage) : nothing,
        notes,
        celebrates ? celebration() : nothing,
      ],
      cardButtons: buttons.length ? html`<div class="seconds">${buttons}</div>` : nothing,
    };
  }

  /** The series that is being played. A race has rules of its own, and is no part of one. */
  get #series() {
    return this.#challenges.fixesRules ? undefined : this.#staging.played;
  }

  /** What the ready card says of its game. */
  #summary({ settings, driver, words }: Context): unknown {
    const values = valuesOf(driver.game.options, driver.people.length, settings);
    if (this.#layers.hasMenu) return summaryLine(summaryOf(words, values));
    return values.mode && summaryLine([nameOf(words, 'mode', values.mode)]);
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

  /** Why a link has not opened. It may have come during a pause. */
  #refusal({ words }: Context): unknown {
    const link = this.#challenges.fromLink;
    return (
      link?.state === 'refused' &&
      html`<p class="note" role="alert">${text(words.word(link.why))}</p>`
    );
  }

  /** What there is to say of the game, before it and after. */
  #notes({ settings, driver: { game }, words }: Context): unknown[] {
    const link = this.#challenges.fromLink;
    const target = this.#races.targetOf(game);
    const day = settings.menu?.includes('daily') && dayOf(game);
    return [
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

  /** A card's buttons, beside the one that plays. */
  #buttons(context: Context, card: Card): unknown[] {
    const { settings, driver, words, intents } = context;
    const { game } = driver;
    const races = this.#races;
    const leaveRace = () => {
      this.#challenges.dismissLink();
      intents.leave();
    };
    const series = this.#series;
    const stage = series?.stageOf(game);
    const retry = (event: MouseEvent) => {
      if (stage) series?.pick(stage);
      intents.newGame(pressOf(event));
    };
    const switchBoard = (event: MouseEvent) => {
      races.wantsGhost = !races.wantsGhost;
      if (card === 'end') retry(event);
      else intents.leave();
    };
    const opener = (name: 'menu' | 'rules', label: string = name) =>
      cardButton(context, name, words.word(`arcade.${label}`), () => {
        if (series) this.#layers.section = 'journey';
        this.#layers.show(name);
      });
    const boardLabel = words.word(races.wantsGhost ? 'arcade.newBoard' : 'arcade.raceGhost');
    return [
      settings.offersNext && cardButton(context, 'retry', words.word('playAgain'), retry),
      (card === 'ready' || card === 'end') &&
        races.offersChoice(settings.storage, game) &&
        cardButton(context, 'board', boardLabel, switchBoard),
      this.#layers.hasMenu && opener('menu', series?.kind === 'stages' ? 'stages' : 'menu'),
      (card === 'ready' || card === 'paused') && game.options.modes && opener('rules'),
      this.#challenges.fromLink?.state === 'open' &&
        cardButton(context, 'menu', words.word('arcade.ownGame'), leaveRace),
      settings.share && (card === 'end' || card === 'paused') && this.#share.render(context),
    ].filter(Boolean);
  }
}
