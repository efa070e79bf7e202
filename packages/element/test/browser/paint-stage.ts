// What the painting tests share: a mounted game, its pixels, and frames on demand.
import '@snake/element';
import { expect } from 'chai';
import type { Cell } from '@snake/core';
import type { SnakeGame } from '@snake/element';
import { frames, observersReport, stub, until } from './player.js';

export { until };

export const themeNames =
  'light dark lcd neon contrast sprint rabbit fullpage marathon ladder'.split(' ');

const parents: Element[] = [];

export const canvasOf = (element: SnakeGame) => element.shadowRoot!.querySelector('canvas')!;

/** Mounts a game with these properties in a parent of its own, and waits for its first paint. */
export async function stage(properties: object = {}, width = 400): Promise<SnakeGame> {
  const parent = document.createElement('div');
  parent.style.width = `${width}px`;
  const element = document.createElement('snake-game');
  Object.assign(element, { seed: 'paint', storage: 'none', theme: 'light' }, properties);
  parent.append(element);
  document.body.append(parent);
  parents.push(parent);
  await element.updateComplete;
  await observersReport();
  while (!canvasOf(element).hasAttribute('width')) await frames(1);
  return element;
}

export function clearStage(): void {
  for (const parent of parents.splice(0)) parent.remove();
}

afterEach(clearStage);

/** Takes over time and animation frames. The function that it returns plays one frame, `ms` later. */
export function holdFrames(): (ms: number) => void {
  const waiting = new Map<number, FrameRequestCallback>();
  let now = Math.ceil(performance.now());
  let id = 1e6;
  stub(performance, 'now', () => now);
  stub(window, 'requestAnimationFrame', (callback: FrameRequestCallback) => {
    waiting.set(++id, callback);
    return id;
  });
  stub(window, 'cancelAnimationFrame', (handle: number) => waiting.delete(handle));
  return (ms) => {
    now += ms;
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
  };
}

/** The board's pixels, or one cell's. They are read from a copy, since reading changes how a canvas draws. */
export function pixels(element: SnakeGame, cell?: Cell): ImageData {
  const canvas = canvasOf(element);
  const size = canvas.width / element.game.cols;
  const [width, height] = cell ? [size, size] : [canvas.width, canvas.height];
  const copy = Object.assign(document.createElement('canvas'), { width, height });
  const context = copy.getContext('2d', { willReadFrequently: true })!;
  for (const layer of element.shadowRoot!.querySelectorAll<HTMLCanvasElement>('.canvas canvas'))
    context.drawImage(layer, -(cell?.x ?? 0) * size, -(cell?.y ?? 0) * size);
  return context.getImageData(0, 0, width, height);
}

const words = ({ data }: ImageData) => new Uint32Array(data.buffer);

export type Rgba = number[];

/** The colour at the centre of a cell. */
export function colorAt(element: SnakeGame, cell: Cell): Rgba {
  const { data, width } = pixels(element, cell);
  const start = 4 * (width >> 1) * (width + 1);
  return [...data.slice(start, start + 4)];
}

/** The fraction of the pixels that have exactly this colour. */
export function share(image: ImageData, color: Rgba): number {
  const [word] = new Uint32Array(Uint8Array.from(color).buffer);
  return words(image).filter((each) => each === word).length / (image.width * image.height);
}

/** The cells, as `x,y`, in which two pictures of a board differ. */
export function changedCells(before: ImageData, after: ImageData, cols: number): string[] {
  const size = before.width / cols;
  const [a, b] = [words(before), words(after)];
  const cells = new Set<string>();
  for (let i = 0; i < a.length; i++) {
    if (a[i] === b[i]) continue;
    cells.add(`${Math.floor((i % before.width) / size)},${Math.floor(i / before.width / size)}`);
  }
  return [...cells].sort();
}

/** What a CSS colour comes to inside the game, where `var(--_NAME)` is one of the theme's. */
export function resolve(element: SnakeGame, color: string): Rgba {
  const swatch = document.createElement('span');
  swatch.style.cssText = `forced-color-adjust: none; color: ${color}`;
  canvasOf(element).after(swatch);
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  context.fillStyle = getComputedStyle(swatch).color;
  swatch.remove();
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

export const themeColor = (element: SnakeGame, name: string) => resolve(element, `var(--_${name})`);

/** Blanks the canvas and says that its context is back. The loss is not told: it would pause the game. */
export function loseContext(element: SnakeGame): void {
  const canvas = canvasOf(element);
  canvas.getContext('2d')!.reset();
  canvas.dispatchEvent(new Event('contextrestored'));
}

/** Holds what has been painted bit by bit against a full repaint of the same moment. */
export function expectFreshPaint(element: SnakeGame, when: string): void {
  const painted = pixels(element);
  loseContext(element);
  expect(changedCells(painted, pixels(element), element.game.cols), when).to.deep.equal([]);
}

/** Counts the calls of a method, from now until the end of the test. */
export function countCalls(owner: any, name: string): { calls: number } {
  const original = owner[name];
  const count = { calls: 0 };
  stub(owner, name, function (this: unknown, ...all: unknown[]) {
    count.calls++;
    return original.apply(this, all);
  });
  return count;
}

/** The WCAG contrast ratio of two colours. */
export function contrast(a: Rgba, b: Rgba): number {
  const luminance = (color: Rgba) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
      const value = color[channel] / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  return Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

/** Rules with one of each thing that can be drawn. */
export const everything = {
  map: `
    ............
    .1...##...2.
    ............
    ............
    ............
    ............
    ............
    .2...##...1.
    ............`,
  wrap: true,
  food: 3,
  tickMs: 200,
  foodKinds: [
    { kind: 'apple', weight: 4 },
    { kind: 'feast', grow: 3 },
    { kind: 'diet', grow: -3 },
    { kind: 'fleeting', lifetime: 9 },
    { kind: 'poison', deadly: true, lifetime: 12 },
    { kind: 'star', every: 3, lifetime: 15 },
  ],
};

export function seededRandom(): (below: number) => number {
  let state = 1;
  return (below) => (state = (state * 48271) % 2147483647) % below;
}

/** A graphics card may smooth an edge differently in two batches that hold the same shape. */
export function drawInSoftware(): void {
  const { prototype } = HTMLCanvasElement;
  const { getContext } = prototype;
  stub(prototype, 'getContext', function (this: HTMLCanvasElement, type: string, options: object) {
    return getContext.call(this, type, { ...options, willReadFrequently: true });
  });
}
