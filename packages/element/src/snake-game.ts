import type { Direction, Edit, GameEvent, GameView, Mode, Snapshot } from '@snake/core';
import { LitElement, supportsAdoptingStyleSheets, type TemplateResult } from 'lit';
import { checkAttachment, checkEvents, type AttachOptions } from './drivers/attached.js';
import { Wiring } from './wiring.js';
import type { Look } from './modes/look.js';
import { registerMode } from './modes/registry.js';
import { SnakeProperties } from './settings/properties.js';
import { scriptOnlyNames } from './settings/decorators.js';
import { switchValue } from './settings/parsers.js';
import { attach, detach, present } from './store/attachment.js';
import { edit, pause, reset, restart, restore, resume, start, turn } from './store/commands.js';
import { step } from './store/ticks.js';
import type { Store } from './store/store.js';
import { frame, styles } from './view/frame.js';

/**
 * A game of Snake.
 *
 * @tag snake-game
 *
 * @fires {CustomEvent<null>} snake-before-start - A player's gesture is about to start a game. Cancel it to fetch a seed first, then call `restart()`.
 * @fires {CustomEvent<SnakeStatusDetail>} snake-start - A game or a replay has started.
 * @fires {CustomEvent<SnakeStatusDetail>} snake-pause - It has paused.
 * @fires {CustomEvent<SnakeStatusDetail>} snake-resume - It has resumed.
 * @fires {CustomEvent<SnakeTurnDetail>} snake-turn - A player has made a steering gesture, on any device. Cancel it to drop the turn.
 * @fires {CustomEvent<SnakeTickDetail>} snake-tick - A tick has been played. An `edit()` from its listener lands before the next.
 * @fires {CustomEvent<SnakeEatDetail>} snake-eat - A snake has eaten.
 * @fires {CustomEvent<SnakeLevelDetail>} snake-level - The level has risen.
 * @fires {CustomEvent<SnakeModeDetail>} snake-mode - A mode has emitted an event of its own.
 * @fires {CustomEvent<SnakeEndDetail>} snake-end - The game has ended. It carries the score and the replay.
 * @fires {CustomEvent<SnakeMuteDetail>} snake-mute - The player has pressed the mute button.
 * @fires {CustomEvent<SnakeErrorDetail>} snake-error - An attribute cannot be used, or a bot or a mode has made a mistake.
 *
 * @slot ready - Replaces the text of the ready screen, and shows during autoplay.
 * @slot paused - Replaces the text of the paused screen.
 * @slot end - Replaces the text of the end screen.
 *
 * @csspart frame - The whole game.
 * @csspart hud - The bar with the score.
 * @csspart board - The board with its border.
 * @csspart overlay - What covers the board on the ready, paused and end screens.
 * @csspart card - Every card on the board.
 * @csspart ready-card - The card before a game, and autoplay's invitation.
 * @csspart paused-card - The card of a paused game.
 * @csspart end-card - The card with the result.
 * @csspart cue-card - "Get ready", after a tap or a lost life.
 * @csspart countdown - The last ten seconds, on the board.
 * @csspart title - A card's headline.
 * @csspart rule - A mode's name and rule, on the ready screen.
 * @csspart reading - Every reading in the HUD.
 * @csspart score-reading - The score, or each player's.
 * @csspart best-reading - The best score.
 * @csspart lives-reading - The lives that are left.
 * @csspart length-reading - The snake's length.
 * @csspart level-reading - The level.
 * @csspart speed-reading - The length of a tick.
 * @csspart time-reading - The time played, or the time left.
 * @csspart urgent - The time's reading, in the last ten seconds.
 * @csspart mode-reading - Each reading that a look adds.
 * @csspart food-reading - The foods eaten, under pace scoring.
 * @csspart pace-reading - The pace, under pace scoring.
 * @csspart label - The name of a reading.
 * @csspart value - The figure of a reading.
 * @csspart button - Every button.
 * @csspart play-button - A card's Play, Resume or Play again.
 * @csspart pause-button - The button that plays and pauses, in the HUD or a replay's bar.
 * @csspart start-button - The Start or Stop of the presets that have one.
 * @csspart speed-button - The button for a replay's speed.
 * @csspart mute-button - The button that mutes.
 * @csspart pad-button - Every button of the pad.
 * @csspart up-button - The pad's button for up.
 * @csspart right-button - The pad's button for right.
 * @csspart down-button - The pad's button for down.
 * @csspart left-button - The pad's button for left.
 * @csspart menu - The arcade's menu.
 * @csspart rules-card - The arcade's list of the rules in force.
 * @csspart tab-button - Each section's button in the menu.
 * @csspart option-button - Each choice in the menu.
 * @csspart menu-button - A card's button that opens the menu, or leaves a challenge.
 * @csspart rules-button - A card's button that opens the rules.
 * @csspart board-button - A card's New board, or Race your ghost.
 * @csspart done-button - The button that closes the menu or the rules.
 * @csspart share-button - The end card's Share.
 * @csspart retry-button - Play again, beside a won stage's Next stage.
 * @csspart stage - What a card says of its stage.
 * @csspart stars - The stars of a stage.
 * @csspart lead-reading - The lead over a ghost.
 * @csspart celebration - The confetti of a record.
 * @csspart pad - The on-screen pad.
 * @csspart seek - A replay's bar.
 *
 * @cssstate ready - The game has not started.
 * @cssstate playing - The game is in play.
 * @cssstate paused - The game is paused.
 * @cssstate over - The game has ended by a death or on time.
 * @cssstate won - The game has reached its target score or filled the board.
 * @cssstate fill - The board fills the element's box.
 */
export class SnakeGame extends SnakeProperties {
  static override styles = styles;
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };
  // The player changes it too, so it is the store's, and no setting.
  static override properties = { muted: { noAccessor: true } };

  readonly #wiring = new Wiring(this, () => this.performUpdate());

  /** Lets every game on the page use a mode, by its name. */
  static registerMode(mode: Mode, look?: Look): void {
    registerMode(mode, look);
  }

  /** The game on show, to read: the element's own, a replay's or an attached one. */
  get game(): GameView {
    const { store, ticker } = this.#wiring;
    // Every listener of an event finds the game that it describes, whatever an earlier one has set.
    if (!store.isTelling) {
      this.#wiring.applySettings();
      ticker.catchUp();
    }
    return store.state.driver.game;
  }

  /**
   * Silences `sound`. The property follows the mute button.
   * @default false
   */
  get muted(): boolean {
    return this.#wiring.store.state.isMuted;
  }

  set muted(value: boolean | string | null | undefined) {
    const isMuted = switchValue(`${value ?? false}`) ?? true;
    this.#wiring.store.run(({ update }) => update({ isMuted }));
  }

  /** Starts a ready game. It leaves the focus where it is: call `focus()` to give it the keys. */
  start(): void {
    this.#store.command(start);
  }

  /** Pauses a game in play. */
  pause(): void {
    this.#store.command(pause);
  }

  /** Resumes a paused game. */
  resume(): void {
    this.#store.command(resume);
  }

  /** Starts a new game, with a new seed unless one is set. A replay plays from its beginning. */
  restart(): void {
    this.#store.command(restart);
  }

  /** Leaves the current game for a ready one. A replay goes back to its beginning. */
  reset(): void {
    this.#store.command(reset);
  }

  /** Plays one tick now and returns its events. Starts a ready game; does nothing if paused or ended. */
  step(): readonly GameEvent[] {
    this.start();
    const events = this.#store.command(step);
    this.#wiring.ticker.repaint();
    return events;
  }

  /** Queues a turn and returns whether it was taken. It takes over from autoplay. */
  turn(direction: Direction, player = 0): boolean {
    return this.#store.run(turn, { direction, player });
  }

  /** Changes the game between ticks. Returns the edit as applied, or `undefined` if it was not. */
  edit(change: Edit): Edit | undefined {
    return this.#store.run(edit, change);
  }

  /** The game as JSON, for `restore()`. */
  snapshot(): Snapshot {
    return this.#store.state.driver.snapshot();
  }

  /** Brings back a saved game, paused. A damaged one throws, and the current game stays. */
  restore(snapshot: Snapshot): void {
    this.#store.command(restore, snapshot);
  }

  /** Shows a game that the page runs. The element never ticks, turns or pauses it. */
  attach(game: GameView, options?: AttachOptions): void {
    checkAttachment(game, options);
    this.#store.command(pause);
    this.#store.command(attach, game, options);
  }

  /** Says that the attached game has moved, with the events of the ticks that it has played. */
  present(events: readonly GameEvent[] = []): void {
    checkEvents(events);
    this.#store.command(present, events);
  }

  /** Goes back from an attached game to the element's own. */
  detach(): void {
    this.#store.command(detach);
  }

  /** Gives the game the keys. */
  override focus(options?: FocusOptions): void {
    // Left to the browser, nothing would happen before the first render, or from one of the buttons.
    if (!this.hasUpdated) this.#wiring.render();
    this.renderRoot.querySelector<HTMLElement>('.frame')?.focus(options);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#wiring.connect();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#wiring.disconnect();
  }

  /** @internal */
  adoptedCallback(): void {
    // Where Lit has added `<style>` elements instead of sheets, those move with it.
    if (supportsAdoptingStyleSheets) this.#wiring.restyle();
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (!scriptOnlyNames.has(name)) super.attributeChangedCallback(name, old, text);
    else if (text !== null && text !== old)
      this.#wiring.report(
        name,
        text,
        `${name}="${text}" is ignored: set element.${name} in a script`,
      );
  }

  /**
   * Lit names each property here as it changes, which lets a method see it before any render.
   * @internal
   */
  override requestUpdate(...all: Parameters<LitElement['requestUpdate']>): void {
    super.requestUpdate(...all);
    if (typeof all[0] === 'string') this.#wiring.properties.noteChange(all[0]);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const { shadowRootOptions } = this.constructor as typeof SnakeGame;
    const root = this.shadowRoot ?? this.attachShadow(shadowRootOptions);
    this.#wiring.restyle();
    return root;
  }

  protected override scheduleUpdate(): void {
    // Outside the render, since new settings may start or pause a game, and so call listeners.
    this.#wiring.applySettings();
    this.#wiring.render();
  }

  protected override render(): TemplateResult {
    return frame(this.#wiring.context());
  }

  /** The store, once it has the properties that were just set. */
  get #store(): Store {
    this.#wiring.applySettings();
    return this.#wiring.store;
  }
}
