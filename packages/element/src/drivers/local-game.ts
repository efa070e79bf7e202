import type { Direction, Edit, Game, GameEvent, Snapshot, Status } from '@snake/core';
import { askBots, createSurvivor, type Bot } from '@snake/core/bots';
import type { Match, Settings } from '../settings/presets.js';
import { firstPlayers, WHOLE_TICK_MS } from './driver.js';

const survivor = createSurvivor();

/** Stops a tick before any snake has turned. */
export class BotMistake extends Error {
  constructor(
    message: string,
    /** What the bot returned or threw. */
    readonly value: unknown,
  ) {
    super(message);
  }
}

/** What a person's game and autoplay share: a game that the element ticks, with bots in it. */
export abstract class LocalGame {
  readonly game: Game;
  readonly seats: readonly number[];
  readonly people: readonly number[];
  /** Whether the clock has played a tick since the last start, which there is to glide through. */
  protected isGliding = false;
  readonly #firstBot: number;

  constructor({ game, people }: Match, firstBot: number) {
    this.game = game;
    this.seats = this.people = firstPlayers(people);
    this.#firstBot = firstBot;
  }

  get status(): Status {
    return this.game.status;
  }

  get isMoving(): boolean {
    return this.status === 'playing';
  }

  get progress(): number {
    return this.isGliding ? this.game.progress : 1;
  }

  start(): void {
    this.game.start();
  }

  pause(): void {
    this.game.pause();
    this.isGliding = false;
  }

  resume(): void {
    this.game.resume();
  }

  turn(direction: Direction, player: number): boolean {
    return this.game.turn(direction, player);
  }

  edit(change: Edit): Edit | undefined {
    return this.game.edit(change);
  }

  snapshot(): Snapshot {
    return this.game.snapshot();
  }

  advance(ms: number, { bot }: Settings): readonly GameEvent[] | undefined {
    const { tick } = this.game;
    const events = this.game.advance(ms, { maxTicks: 1, beforeTick: () => this.#steerBots(bot) });
    if (this.game.tick === tick) return undefined;
    this.isGliding = true;
    return events;
  }

  step(settings: Settings): readonly GameEvent[] | undefined {
    const events = this.advance(WHOLE_TICK_MS, settings);
    this.isGliding = false;
    return events;
  }

  #steerBots(given: Settings['bot']): void {
    const { game } = this;
    if (this.#firstBot === game.options.players) return;
    const botFor = (player: number) =>
      ((Array.isArray(given) ? given[player] : given) as Bot | undefined) ?? survivor;
    const bots = firstPlayers(game.options.players).map((player) =>
      player < this.#firstBot ? undefined : botFor(player),
    );
    const answers = askBots(game, bots);
    for (const { player, mistake } of answers) {
      if (!mistake) continue;
      const message = `At tick ${game.tick}, the bot of player ${player} failed: ${mistake.message}`;
      throw new BotMistake(message, mistake.value);
    }
    for (const { player, direction } of answers) if (direction) game.turn(direction, player);
  }
}
