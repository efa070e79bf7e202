import type { Cell, GameView, SnakeView } from '@snake/core';
import { distance } from '@snake/core/mode-kit';
import type { BoardView } from '../../modes/drawing.js';

const OPACITY = 0.38;
/** In cells. */
const WIDTH = 0.62;
const EYE = 0.09;

const areAdjacent = (a: Cell, b: Cell) => distance(a, b) <= 1;

/** A point on the way from one cell to the next. Across an edge or a portal, there is no way. */
function between(from: Cell, to: Cell, progress: number): Cell {
  const left = areAdjacent(from, to) ? 1 - progress : 0;
  return { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
}

/** The middle line of a snake as it glides, from its head. */
function spineOf(snake: SnakeView, progress: number): Cell[] {
  const { previousHead, head, previousTail, tail } = snake;
  const [, ...behindHead] = snake.body();
  const front = between(previousHead, head, progress);
  const back = behindHead.length ? [between(previousTail, tail, progress)] : [];
  return [front, ...behindHead, ...back];
}

/** One stroke, so that it is no darker where it crosses itself. */
function drawBody(context: CanvasRenderingContext2D, spine: readonly Cell[]): void {
  context.beginPath();
  spine.forEach((point, index) => {
    const last = spine[index - 1];
    if (!last || !areAdjacent(last, point)) context.moveTo(point.x, point.y);
    context.lineTo(point.x, point.y);
  });
  context.stroke();
}

function drawEyes(context: CanvasRenderingContext2D, { x, y }: Cell, isUpright: boolean): void {
  for (const side of [-1.7 * EYE, 1.7 * EYE]) {
    context.beginPath();
    context.arc(isUpright ? x + side : x, isUpright ? y : y + side, EYE, 0, 2 * Math.PI);
    context.fill();
  }
}

/** Draws the first player of a recorded run, see-through, for as long as it was alive. */
export function drawGhost(
  context: CanvasRenderingContext2D,
  { game, colors, progress }: BoardView<undefined>,
  ghost: GameView,
): void {
  // On the first tick it would only hide the player's own snake.
  if (ghost.tick !== game.tick || !game.tick) return;
  context.save();
  context.translate(0.5, 0.5);
  context.lineCap = context.lineJoin = 'round';
  context.lineWidth = WIDTH;
  context.strokeStyle = colors.body;
  context.fillStyle = colors.eye;
  for (const snake of ghost.snakes.filter(({ player }) => !player)) {
    const spine = spineOf(snake, progress);
    context.globalAlpha = OPACITY;
    drawBody(context, spine);
    context.globalAlpha = 2 * OPACITY;
    drawEyes(context, spine[0] ?? snake.head, /up|down/.test(snake.direction));
  }
  context.restore();
}
