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
import { Automatic } from './automatic.js';
import { BestScores, type Best } from './best-scores.js';
import { askBots } from './bots.js';
import { Loop } from './loop.js';
import { Replay } from './replay.js';
import { Setup } from './setup.js';

/** Where a session shows its game. */
export interface Stage {
  /** The box that `grid-size="fill"` fills, once it is laid out. */
  readonly box: () => Element | undefined;
  readonly ticked: (events: readonly GameEvent[]) => void;
  readonly edited: (edit: Edit) => void;
  readonly paint: (progress: number) => boolean;
  readonly notify: Notify;
}

/** The life of the element's games: which one is current, and when it ticks. */
export class Session {
  readonly setup: Setup;
  readonly loop: Loop;
  readonly automatic = new Automatic(this);
  settings: Settings;
  /** The replay on show. The live game waits behind it. */
  replay?: Replay;
  isHidden = true;
  /** True if the last pause was the element's own doing, and may be undone by it. */
  isInterrupted = false;
  prefersStillness = false;
  best?: Best;
  isRecord = false;
  endedAt = 0;

  readonly #host: SnakeProperties;
  readonly #stage: Stage;
  readonly #reader: SettingsReader;
  readonly #bestScores = new BestScores();
  #match: Match;
  #isUnaided = true;

  constructor(host: SnakeProperties, stage: Stage) {
    this.#host = host;
    this.#stage = stage;
    this.#reader = new SettingsReader(host);
    this.settings = this.#reader.settings;
    this.setup = new Setup(this.#reader, stage.box);
    this.#match = this.setup.create();
    this.loop = new Loop({
      tickMs: () => this.game.tickMs,
      isSmooth: () => this.isSmooth,
      tick: () => this.#tick(),
      paint: (progress) => stage.paint(progress) && !this.isHidden,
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
    return this.automatic.isDemo || !!this.replay;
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
    const change = (now !== before || isReady) && this.setup.change(isReady);
    if (change) {
      // A game under way keeps its rules. The new ones are still tried, to report them now.
      const next = this.setup.create();
      if (isReady || game.result || (this.automatic.isDemo && change === 'rules')) this.open(next);
      else if (now.speed !== before.speed && game.tickMs !== next.game.tickMs) {
        this.#edit({ type: 'set-tick', tickMs: next.game.tickMs });
      }
    }
    if (now === before) return;
    if (now.replay !== before.replay) {
      this.pause();
      this.replay = now.replay && new Replay(now.replay);
      this.reschedule();
    }
    this.automatic.follow(before, now);
    this.#readBest();
    this.#host.requestUpdate();
  }

  /** Makes a game the current one: by default a new, ready one. */
  open(match = this.setup.create()): void {
    this.#match = match;
    this.#isUnaided = true;
    this.isRecord = false;
    this.#readBest();
    this.reschedule();
  }

  start(): void {
    this.#change('start');
  }

  pause(isInterruption = false): void {
    if (!isInterruption || this.status === 'playing') this.#change('pause', isInterruption);
  }

  resume(): void {
    this.#change('resume');
  }

  restart(): void {
    if (this.replay) this.replay.seek(0);
    else this.open();
    this.start();
  }

  /** Queues a turn. A person who steers takes over from autoplay. */
  turn(direction: Direction, player = 0): boolean {
    if (this.replay) return false;
    const isTaken = this.#match.game.turn(direction, player);
    if (this.automatic.isDemo && !this.game.result) {
      this.automatic.isDemo = false;
      this.#host.requestUpdate();
    }
    return isTaken;
  }

  step(): readonly GameEvent[] {
    if (this.status === 'ready') this.start();
    if (this.status !== 'playing') return [];
    if (!this.replay) this.#isUnaided = false;
    this.loop.run(!this.isHidden);
    const events = this.#tick();
    this.loop.repaint();
    return events;
  }

  edit(change: Edit): Edit | undefined {
    this.#host.requestUpdate();
    return this.replay ? undefined : this.#edit(change);
  }

  seek(tick: number): void {
    this.pause();
    this.replay?.seek(tick);
    this.reschedule();
  }

  restore(snapshot: Snapshot): void {
    const game = restoreGame(snapshot);
    game.pause();
    this.replay = undefined;
    this.automatic.isDemo = this.automatic.mayStart = this.isInterrupted = false;
    this.open({ game, people: Math.max(1, game.snakes.length - this.settings.opponents) });
    this.#isUnaided = false;
  }

  /** Sets the clocks and the view by the status. Out of sight there are no frames and no timers. */
  reschedule(): void {
    this.loop.run(this.status === 'playing' && !this.isHidden);
    this.automatic.awaitReset();
    this.#host.requestUpdate();
  }

  #change(action: 'start' | 'pause' | 'resume', isInterruption = false): void {
    const { status } = this;
    this.#run[action]();
    this.isInterrupted = isInterruption;
    if (this.status === status) return;
    this.automatic.mayStart = false;
    this.reschedule();
    this.#stage.notify(`snake-${action}`, { seed: this.game.seed, tick: this.game.tick });
  }

  #edit(change: Edit): Edit | undefined {
    const applied = this.#match.game.edit(change);
    if (applied && !this.replay) this.#stage.edited(applied);
    return applied;
  }

  #tick(): readonly GameEvent[] {
    const { game, replay, people } = this;
    const { isDemo } = this.automatic;
    if (!replay) {
      if (isDemo) this.#isUnaided = false;
      if (!askBots(this.#host, this.#match.game, isDemo ? 0 : people)) {
        this.pause();
        return [];
      }
    }
    const events = this.#run.step();
    const unaided = !replay && this.#isUnaided && !game.edits;
    if (game.result) {
      this.endedAt = performance.now();
      this.isRecord = unaided && people < 2 && this.#bestScores.record(this.settings.storage, game);
      this.#readBest();
      this.reschedule();
    }
    this.#stage.ticked(events);
    for (const event of events) relay(this.#stage.notify, event, game, unaided);
    if (this.replay?.isAtEnd && !game.result) this.pause();
    return events;
  }

  #readBest(): void {
    this.best = this.#bestScores.read(this.settings.storage, this.#match.game);
  }
}
