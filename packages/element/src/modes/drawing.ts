// What a look's functions are given to draw with.
import type { Cell, Food, GameView } from '@snake/core';
import type { ColorName, Colors } from '../theme/colors.js';

/**
 * SVG path data in one of the theme's colours. It is filled or, given a line width, stroked with
 * round ends, so `h.1` makes a dot.
 */
export type Mark = readonly [color: ColorName, path: string, lineWidth?: number];

/** Marks in a cell that runs from -50 to 50, from the lowest up. */
export type Picture = readonly [Mark, ...Mark[]];

/** The theme, for drawing in its style. It can be destructured. */
export interface Brush {
  /** The theme's colours, by the names of their `--snake-*` properties. */
  readonly colors: Readonly<Colors>;
  /** Draws a picture. Its first mark casts the theme's shadow or halo, as food does. */
  readonly ink: (picture: Picture) => void;
}

/** What a sprite's function is given. */
export interface SpriteView extends Brush {
  /** The cell that is being painted. */
  readonly cell: Cell;
  /** Runs from 0 to 1 through the move on which the cell changed, and then stays at 1. */
  readonly progress: number;
  /** Whether a snake lies on the cell. */
  readonly isCovered?: boolean;
}

/** Paints one cell, which runs from -50 to 50 on each axis. It is called only when that needs painting. */
export type PaintSprite = (context: CanvasRenderingContext2D, view: SpriteView) => void;

/** A picture for one cell: an emoji, an image URL, or a function that paints it. */
export type Sprite = string | PaintSprite;

/** Where a head is drawn. While it glides, `x` and `y` are fractions. */
export interface HeadPose extends Cell {
  /** Its snake's place in `game.snakes`. */
  readonly snake: number;
  /** Its heading, in radians clockwise from the right. */
  readonly angle: number;
}

/** Something that a mode has just emitted. */
export interface Effect {
  readonly name: string;
  readonly data?: unknown;
  /** Runs from 0 to 1 in 0.4 seconds. */
  readonly age: number;
}

/** A game, with one mode's data. */
export interface ModeView<State> {
  readonly game: GameView;
  /** The mode's own data. */
  readonly state: State;
}

/** What a look's `draw` is given. */
export interface BoardView<State> extends Brush, ModeView<State> {
  /** How far the snakes have glided through their last move, from 0 to 1. In step motion it is 1. */
  readonly progress: number;
  /** The heads as they are drawn. One that is crossing an edge or a portal is at both ends. */
  readonly heads: readonly HeadPose[];
  /** The food as it is drawn. While it glides, `x` and `y` are fractions. */
  readonly food: readonly Food[];
  /** What the mode has just emitted. In step motion there is nothing here. */
  readonly effects: readonly Effect[];
  /** Calls `paint` with the context set as for a sprite at a cell, whole or not. It may spill over. */
  readonly at: (cell: Cell, paint: () => void) => void;
}

/** Paints on the whole board, on every frame. It runs from 0 to `cols`, and from 0 to `rows`. */
export type Draw<State> = (context: CanvasRenderingContext2D, view: BoardView<State>) => void;
