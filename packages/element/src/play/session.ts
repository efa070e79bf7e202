import {
  restoreGame,
  type Direction,
  type Edit,
  type Game,
  type GameEvent,
  type GameView,
  type Snapshot,
  type Status,
} from '@snake/core';
import { relay, type Notify } from '../events.js';
import type { Settings } from '../settings/presets.js';
import type { SnakeProperties } from '../settings/properties.js';
import { SettingsReader } from '../settings/reader.js';
import type { Match } from '../settings/rules.js';
import { BestScores, type Best } from './best-scores.js';
import { askBots } from './bots.js';
import { Loop } from './loop.js';
import { Replay } from './replay.js';
import { Setup } from './setup.js';

/** How long autoplay shows a game's end, unless `reset-after` says. */
const DEMO_REST_MS = 1500;

/** Where a session shows its game. */
export interface Stage {
  /** The box that `grid-size="fill"` fills, once it is laid out. */
  readonly box: () => Element | undefined;
  readonly ticked: (events: readonly GameEvent[]) => void;
  readonly paint: (progress: number) => boolean;
  readonly notify: Notify;
}

/** The life of the element's games: which one is current, who steers it, and when it ticks. */
export class Session {
  settings: Settings;
  /** The replay on show. The live game waits behind it. */
  replay?: Replay;
  /** True while autoplay steers the people's snakes. */
  isDemo = false;
  /** True if the last pause was the element's own doing, and may be undone by it. */
  isInterrupted = false;
  prefersStillness = false;
  best?: Best;
  isRecord = false;
  endedAt = 0;
  readonly loop: Loop;

  readonly #host: SnakeProperties;
  readonly #stage: Stage;
  readonly #reader: SettingsReader;
  readonly #setup: Setup;
  readonly #bestScores = new BestScores();
  #match: Match;
  #isUnaided = true;
  #isHidden = true;
  #mayAutostart = true;
  #resetTimer = 0;

  constructor(host: SnakeProperties, stage: Stage) {
    this.#host = host;
    this.#stage = stage;
    this.#reader = new SettingsReader(host);
    this.settings = this.#reader.settings;
    this.#setup = new Setup(this.#reader, stage.box);
    this.#match = this.#setup.create();
    this.loop = new Loop({
      tickMs: () => this.game.tickMs,
      isSmooth: () => this.isSmooth,
      tick: () => this.#tick(),
      paint: (progress) => stage.paint(progress) && !this.#isHidden,
    });
  }

  get game(): GameView {
    return this.replay?.game ?? this.#match.game;
  }

  get status(): Status {
    return this.#run.status;
  }

  /** How many snakes, from number 0, belong to people. */
  get people(): number {
    return this.replay ? this.game.snakes.length : this.#match.people;
  }

  get isSmooth(): boolean {
    return this.settings.motion === 'smooth' && !this.prefersStillness;
  }

  /** True while there is nothing for a person to do but watch. */
  get isWatched(): boolean {
    return this.isDemo || !!this.replay;
  }

  get #run(): Game | Replay {
    return this.replay ?? this.#match.game;
  }

  /** Catches up with the element's properties and box. */
  sync(): void {
    const before = this.settings;
    const now = (this.settings = this.#reader.read());
    const { game } = this.#match;
    const isReady = game.status === 'ready';
    if (now === before && !isReady) return;
    if (now !== before) this.#host.requestUpdate();

    if (this.#setup.hasChanged(isReady)) {
      // A game under way keeps its rules. The new ones are still tried, to report them now.
      const next = this.#setup.create();
      if (isReady || game.result || this.isDemo) this.#open(next);
      else if (now.speed !== before.speed && game.tickMs !== next.game.tickMs) {
        game.edit({ type: 'set-tick', tickMs: next.game.tickMs });
      }
    }
    if (now.replay !== before.replay) {
      this.#change('pause');
      this.replay = now.replay && new Replay(now.replay.playback);
      this.#mayAutostart ||= !!now.replay;
      this.#changed();
    }
    if (!now.autoplay !== !before.autoplay) {
      // A person's game is not handed to a bot, nor a bot's dropped on a person.
      if (this.isDemo || game.result) this.#open();
      this.isDemo = !!now.autoplay && this.#match.game.status === 'ready';
    }
    if (now !== before) this.best = this.#bestScores.read(now.storage, this.#match.game);
  }

  /** Starts a ready game that needs no gesture. */
  startIfAutomatic(): void {
    if (this.status !== 'ready' || this.#isHidden || this.#setup.lacksBox) return;
    const { autoplay, autostart } = this.settings;
    const isDemo = this.replay ? autoplay && this.#mayAutostart : this.isDemo;
    if (isDemo ? !this.prefersStillness : autostart && this.#mayAutostart) this.start();
  }

  /** A game out of sight has no frames and no timers. */
  setHidden(isHidden: boolean): void {
    if (isHidden === this.#isHidden) return;
    this.#isHidden = isHidden;
    this.#schedule();
    this.#host.requestUpdate();
  }

  start(): void {
    this.#change('start');
  }

  pause(): void {
    this.#change('pause');
  }

  resume(): void {
    this.#change('resume');
  }

  /** Pauses a game in play in a way that can be undone when the cause has passed. */
  interrupt(): void {
    if (this.status === 'playing') this.#change('pause', true);
  }

  restart(): void {
    if (this.replay) this.replay.seek(0);
    else this.#open();
    this.start();
  }

  /** Ends autoplay, and leaves its game for a ready one. */
  leaveDemo(): void {
    this.isDemo = false;
    if (this.status !== 'ready') this.#open();
    this.#host.requestUpdate();
  }

  /** Queues a turn. A person who steers takes over from autoplay. */
  turn(direction: Direction, player = 0): boolean {
    if (this.replay) return false;
    const isTaken = this.#match.game.turn(direction, player);
    if (this.isDemo && !this.game.result) {
      this.isDemo = false;
      this.#host.requestUpdate();
    }
    return isTaken;
  }

  step(): readonly GameEvent[] {
    this.start();
    if (this.status !== 'playing') return [];
    if (!this.replay) this.#isUnaided = false;
    const events = this.#tick();
    this.#schedule();
    this.loop.repaint();
    return events;
  }

  edit(change: Edit): Edit | undefined {
    this.#host.requestUpdate();
    return this.replay ? undefined : this.#match.game.edit(change);
  }

  seek(tick: number): void {
    this.pause();
    this.replay?.seek(tick);
    this.#changed();
  }

  restore(snapshot: Snapshot): void {
    const game = restoreGame(snapshot);
    game.pause();
    this.#open({ game, people: Math.max(1, game.snakes.length - this.settings.opponents) });
    this.replay = undefined;
    this.#isUnaided = this.isDemo = this.#mayAutostart = false;
  }

  #open(match = this.#setup.create()): void {
    this.#match = match;
    this.#isUnaided = true;
    this.isRecord = false;
    this.best = this.#bestScores.read(this.settings.storage, match.game);
    this.#changed();
  }

  #change(action: 'start' | 'pause' | 'resume', isInterrupted = false): void {
    const { status } = this;
    this.#run[action]();
    this.isInterrupted = isInterrupted;
    if (this.status === status) return;
    this.#mayAutostart = false;
    this.#changed();
    this.#stage.notify(`snake-${action}`, { seed: this.game.seed, tick: this.game.tick });
  }

  #changed(): void {
    this.#schedule();
    this.#host.requestUpdate();
  }

  #schedule(): void {
    const { resetAfter = this.isDemo ? DEMO_REST_MS : undefined } = this.settings;
    this.loop.run(this.status === 'playing' && !this.#isHidden);
    clearTimeout(this.#resetTimer);
    if (!this.game.result || this.#isHidden || resetAfter === undefined) return;
    this.#resetTimer = setTimeout(() => {
      const { autoplay = false } = this.settings;
      if (this.replay) this.seek(0);
      else this.#open();
      this.#mayAutostart = this.isDemo = autoplay;
    }, resetAfter);
  }

  #tick(): readonly GameEvent[] {
    const { game, replay, isDemo } = this;
    const live = this.#match;
    if (!replay) {
      if (isDemo) this.#isUnaided = false;
      if (!askBots(this.#host, live.game, isDemo ? 0 : live.people)) this.pause();
    }
    const events = this.status === 'playing' ? this.#run.step() : [];
    const unaided = !replay && this.#isUnaided && !game.edits;
    if (game.result) this.#end(unaided);
    this.#stage.ticked(events);
    for (const event of events) relay(this.#stage.notify, event, game, unaided);
    if (replay?.isAtEnd && replay === this.replay) this.pause();
    return events;
  }

  #end(unaided: boolean): void {
    const { game, settings } = this;
    this.endedAt = performance.now();
    this.isRecord = unaided && this.people < 2 && this.#bestScores.record(settings.storage, game);
    this.best = this.#bestScores.read(settings.storage, this.#match.game);
    this.#changed();
  }
}
