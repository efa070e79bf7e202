import { TICK_MS, type Mount } from '../driver.js';

const CELL = 20;
const steps: Record<string, [number, number]> = {
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
};

/** The floor: no rules, and two plain cells drawn on each tick, or on each frame. */
export const mount: Mount = (box, variant) => {
  const canvas = box.appendChild(document.createElement('canvas'));
  canvas.width = canvas.height = 20 * CELL;
  const context = canvas.getContext('2d');
  if (!context) throw new Error('No canvas');

  let [x, y, dx, dy] = [10, 10, 1, 0];
  canvas.onkeydown = ({ key }) => {
    [dx, dy] = steps[key] ?? [dx, dy];
  };
  const move = (cells: number) => {
    context.fillStyle = '#fff';
    context.fillRect(x * CELL, y * CELL, CELL, CELL);
    x = (x + dx * cells + 20) % 20;
    y = (y + dy * cells + 20) % 20;
    context.fillStyle = '#080';
    context.fillRect(x * CELL, y * CELL, CELL, CELL);
  };
  const frame = () => {
    move(1000 / 60 / TICK_MS);
    requestAnimationFrame(frame);
  };
  if (variant.includes('frames')) frame();
  else setInterval(move, TICK_MS, 1);
  return { keyTarget: canvas, position: () => `${x} ${y}` };
};
