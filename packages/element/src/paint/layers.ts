import type { Cell, GameEvent, GameView } from '@snake/core';
import type { BoardView, Draw, Effect } from '../modes/drawing.js';
import { ageOf } from './burst.js';
import type { Pen } from './pen.js';
import type { Wardrobe } from './wardrobe.js';

type Emission = Extract<GameEvent, { type: 'mode' }> & { readonly start: number };

/** What all looks see of a frame. */
type Frame = Pick<BoardView<unknown>, 'game' | 'progress' | 'heads' | 'food'>;

/** A function that draws, and the mode whose data and effects it is given. */
interface Drawing {
  readonly draw: Draw<never>;
  readonly mode?: string;
}

/** The canvases on which looks `draw`. Each is cleared for every frame, so the board's cells need no repainting. */
export class Layers {
  /** For the tiles, food and snakes. It is the board's own, unless something lies between. */
  readonly pen: Pen;
  readonly #layers: { pen: Pen; drawings: Drawing[] }[] = [];
  #emissions: Emission[] = [];

  constructor(board: Pen, { options }: GameView, wardrobe: Wardrobe, addLayer: () => Pen) {
    const drawingsOf = (side: 'under' | 'over') =>
      wardrobe.looks.flatMap(({ [side]: draw }, index) =>
        draw ? { draw, mode: options.modes?.[index]?.name } : [],
      );
    const add = (drawings: Drawing[]) =>
      drawings.length && this.#layers.push({ pen: addLayer(), drawings });
    this.pen = add(drawingsOf('under')) ? addLayer() : board;
    add([...wardrobe.overlays.map((draw) => ({ draw })), ...drawingsOf('over')]);
  }

  get isEmpty(): boolean {
    return !this.#layers.length;
  }

  /** Starts an effect. After a rollback, the same event may be told again. */
  emit(event: Omit<Emission, 'start'>): void {
    const textOf = (each: object) => JSON.stringify({ ...each, start: 0 });
    if (this.#emissions.some((each) => textOf(each) === textOf(event))) return;
    this.#emissions = [...this.#emissions.slice(-31), { ...event, start: performance.now() }];
  }

  /** Paints a frame, and returns whether an effect needs another. */
  paint(frame: Frame): boolean {
    const { game } = frame;
    const now = performance.now();
    this.#emissions = this.#emissions.filter(({ start }) => ageOf(start, now) < 1);
    for (const { pen, drawings } of this.#layers) {
      const { context, size } = pen;
      const at = (cell: Cell, paint: () => void) => {
        context.save();
        pen.moveTo(cell);
        paint();
        context.restore();
      };
      context.setTransform(size, 0, 0, size, 0, 0);
      context.clearRect(0, 0, game.cols, game.rows);
      for (const { draw, mode } of drawings) {
        const effects: Effect[] = this.#emissions
          .filter((each) => each.mode === mode)
          .map((each) => ({ ...each, age: ageOf(each.start, now) }));
        const state = (mode && game.modeState(mode)) as never;
        pen.lend(draw, { ...frame, state, effects, at });
      }
    }
    return this.#emissions.length > 0;
  }
}
