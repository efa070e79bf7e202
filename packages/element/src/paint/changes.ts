import type { Edit, Food, GameEvent, GameView } from '@snake/core';
import { Figure } from './figure.js';
import { Ground } from './ground.js';
import { findSlides, type Slides } from './slides.js';
import { spotOf, type Spot } from './spot.js';

/** Two games may have made as many edits, but not the same ones. */
const haveSameGround = (a: GameView, b: GameView) =>
  !(a.edits || b.edits || a.options.modes) &&
  a.options.map === b.options.map &&
  a.options.maze === b.options.maze;

const NO_SLIDES: Slides = new Map();

/** Remembers what the canvas shows of a game, and works out which cells no longer match it. */
export class Changes {
  /** The cells to repaint. Whoever paints them empties it. */
  readonly stale = new Set<Spot>();
  readonly figures: Figure[];
  readonly ground: Ground;
  food = new Map<Spot, Food>();
  slides = NO_SLIDES;
  #game: GameView;
  #tick: number;
  #edits: number;
  #foodList: readonly Food[] = [];
  #foodTick: number;
  #expiring: Food[] = [];
  #areSnakesKnown = false;
  #isGroundKnown = false;

  constructor(game: GameView, taper: number) {
    this.#game = game;
    this.#tick = this.#foodTick = game.tick;
    this.#edits = game.edits;
    this.ground = new Ground(game, this.stale);
    this.figures = game.snakes.map(
      (snake, index) => new Figure(snake, index, game.options.length, taper, this.stale),
    );
    for (const end of game.portals.flat()) this.stale.add(spotOf(end));
  }

  get game(): GameView {
    return this.#game;
  }

  /** Takes the game as it is now. All but a single tick of the same game waits for `settle()`. */
  follow(game: GameView, events: readonly GameEvent[]): void {
    const before = this.#game;
    if (game.options.modes) this.#followFood(game, events);
    if (game !== before) {
      this.#game = game;
      this.#areSnakesKnown = false;
      if (!haveSameGround(game, before)) this.#isGroundKnown = false;
      for (const figure of this.figures) figure.snake = game.snakes[figure.index] ?? figure.snake;
    } else if (this.#areSnakesKnown && game.tick === this.#tick + 1) {
      this.#markTick();
      for (const figure of this.figures) figure.followTick();
      if (game.options.modes) this.#followGround();
    }
  }

  /** Takes an edit that was just made, which spares a search for it. */
  edited(edit: Edit): void {
    this.#edits++;
    if ('cell' in edit && edit.cell) this.ground.compare(this.#game, edit.cell);
    if (this.#areSnakesKnown) for (const figure of this.figures) figure.followEdit(edit);
  }

  /** Brings `stale`, `figures`, `ground` and `food` up to date. */
  settle(): void {
    const { tick, edits, food, options } = this.#game;
    const wasEdited = edits !== this.#edits;
    if (options.modes && tick !== this.#tick) this.#isGroundKnown = false;
    if (!this.#areSnakesKnown || wasEdited || tick !== this.#tick) {
      for (const figure of this.figures) figure.catchUp(tick - this.#tick);
      this.#markTick();
    }
    if (!this.#isGroundKnown || wasEdited) this.ground.compareAll(this.#game);
    if (food !== this.#foodList) this.#compareFood(food);
    this.#edits = edits;
    this.#areSnakesKnown = this.#isGroundKnown = true;
  }

  #markTick(): void {
    this.#tick = this.#game.tick;
    for (const food of this.#expiring) this.stale.add(spotOf(food));
  }

  #followFood(game: GameView, events: readonly GameEvent[]): void {
    const { food } = game;
    const isNew = food !== this.#foodList;
    const ticks = game.tick - this.#foodTick;
    if (ticks) {
      for (const spot of this.slides.keys()) this.stale.add(spot);
      this.slides = isNew && ticks === 1 ? findSlides(this.#foodList, game, events) : NO_SLIDES;
    }
    this.#foodTick = game.tick;
    if (isNew) this.#compareFood(food);
  }

  /** Takes what modes did on a tick. Any count of edits beyond that is a host's, which may be anywhere. */
  #followGround(): void {
    const game = this.#game;
    for (const cell of game.changedCells) if (this.ground.compare(game, cell)) this.#edits++;
    if (!game.edited) this.#edits = game.edits;
  }

  #compareFood(list: readonly Food[]): void {
    const before = this.food;
    this.#foodList = list;
    this.food = new Map(list.map((food) => [spotOf(food), food]));
    this.#expiring = list.filter(({ expiresAt }) => expiresAt);
    for (const [spot, { kind }] of this.food) {
      if (before.get(spot)?.kind === kind) before.delete(spot);
      else this.stale.add(spot);
    }
    for (const spot of before.keys()) this.stale.add(spot);
  }
}
