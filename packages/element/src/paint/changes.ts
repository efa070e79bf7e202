import type { Edit, Food, GameView } from '@snake/core';
import { Figure } from './figure.js';
import { cellOf, spotOf, type Spot } from './spot.js';

/** Two games may have made as many edits, but not the same ones. */
const haveSameWalls = (a: GameView, b: GameView) =>
  !a.edits && !b.edits && a.options.map === b.options.map && a.options.maze === b.options.maze;

/** Remembers what the canvas shows of a game, and works out which cells no longer match it. */
export class Changes {
  /** The cells to repaint. Whoever paints them empties it. */
  readonly stale = new Set<Spot>();
  readonly figures: Figure[];
  food = new Map<Spot, Food>();
  #game: GameView;
  #tick: number;
  #edits: number;
  #foodList?: readonly Food[];
  #expiring: Food[] = [];
  readonly #walls = new Set<Spot>();
  #areSnakesKnown = false;
  #areWallsKnown = false;

  constructor(game: GameView, taper: number) {
    this.#game = game;
    this.#tick = game.tick;
    this.#edits = game.edits;
    this.figures = game.snakes.map(
      (snake, player) => new Figure(snake, player, game.options.length, taper, this.stale),
    );
    for (const end of game.portals.flat()) this.stale.add(spotOf(end));
  }

  get game(): GameView {
    return this.#game;
  }

  /** Takes the game as it is now. All but a single tick of the same game waits for `settle()`. */
  follow(game: GameView): void {
    const before = this.#game;
    if (game !== before) {
      this.#game = game;
      this.#areSnakesKnown = false;
      if (!haveSameWalls(game, before)) this.#areWallsKnown = false;
      for (const figure of this.figures) figure.snake = game.snakes[figure.player] ?? figure.snake;
    } else if (this.#areSnakesKnown && game.tick === this.#tick + 1) {
      this.#markTick();
      for (const figure of this.figures) figure.followTick();
    }
  }

  /** Takes an edit that was just made, which spares a search for it. */
  edited(edit: Edit): void {
    this.#edits++;
    if ('cell' in edit && edit.cell) this.#compareWall(spotOf(edit.cell));
    if (this.#areSnakesKnown) for (const figure of this.figures) figure.followLength();
  }

  /** Brings `stale`, `figures` and `food` up to date. */
  settle(): void {
    const { tick, edits, food } = this.#game;
    const wasEdited = edits !== this.#edits;
    if (!this.#areSnakesKnown || wasEdited || tick !== this.#tick) {
      for (const figure of this.figures) figure.catchUp(tick - this.#tick);
      this.#markTick();
    }
    if (!this.#areWallsKnown || wasEdited) this.#compareWalls();
    if (food !== this.#foodList) this.#compareFood(food);
    this.#edits = edits;
    this.#areSnakesKnown = this.#areWallsKnown = true;
  }

  #markTick(): void {
    this.#tick = this.#game.tick;
    for (const food of this.#expiring) this.stale.add(spotOf(food));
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

  #compareWalls(): void {
    const game = this.#game;
    const { cols, rows } = game;
    for (const spot of this.#walls) this.#compareWall(spot);
    for (let y = 0; y < rows; y++)
      for (let x = 0; x < cols; x++)
        if (game.cellAt(x, y) === 'wall') this.#compareWall(spotOf({ x, y }));
  }

  #compareWall(spot: Spot): void {
    const { x, y } = cellOf(spot);
    const isWall = this.#game.cellAt(x, y) === 'wall';
    if (isWall === this.#walls.has(spot)) return;
    this.#walls[isWall ? 'add' : 'delete'](spot);
    this.stale.add(spot);
  }
}
