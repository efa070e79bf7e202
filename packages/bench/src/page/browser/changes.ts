import { createGame, encodeReplay, type Snapshot } from '@snake/core';
import type { SnakeGame } from '@snake/element';
import { cycleDirection, openBoard, openLap, playLaps } from '../../core/cycle.js';
import { embed, painted, type Attributes } from './embed.js';
import { grownGame } from './grow.js';

/** The board's width in CSS pixels. Even the large board's cells are drawn in full detail. */
const WIDTH = 600;

export interface Change {
  /** What its work must grow with: the board's cells, or nothing. */
  readonly job: 'cells' | 'fixed';
  /** Sets a ready game up, untimed. What it returns is timed, and is given a count of its calls. */
  readonly prepare: (element: SnakeGame, side: number) => (call: number) => unknown;
}

type Values = [string, string] | ((side: number) => [string, string]);

/** Sets an attribute to each of two values by turns. */
const attribute = (job: Change['job'], name: string, values: Values): Change => ({
  job,
  prepare(element, side) {
    const [even, odd] = typeof values === 'function' ? values(side) : values;
    return (call) => element.setAttribute(name, call % 2 ? odd : even);
  },
});

/** Times a call on a game in play, whose own clock is too slow to tick meanwhile. */
const inPlay = (
  job: Change['job'],
  act: (element: SnakeGame, call: number) => unknown,
  attributes: (side: number) => Attributes = () => ({}),
): Change => ({
  job,
  prepare(element, side) {
    const all = { speed: 0.1, motion: 'step', wrap: '', ...attributes(side) };
    for (const [name, value] of Object.entries(all)) element.setAttribute(name, `${value}`);
    element.start();
    return (call) => act(element, call);
  },
});

/** Times a call on a paused game whose snake covers 95% of the board. */
const nearlyFull = (
  job: Change['job'],
  act: (element: SnakeGame, saved: Snapshot, call: number) => unknown,
): Change => ({
  job,
  prepare(element, side) {
    const game = grownGame(side, 0.95 * side ** 2);
    game.edit({ type: 'set-tick', tickMs: 10_000 });
    const saved = game.snapshot();
    element.motion = 'step';
    element.restore(saved);
    return (call) => act(element, saved, call);
  },
});

/** A map with a pillar at every third cell each way. */
function pillars(side: number, offset: number): string {
  const at = (x: number, y: number) => (x % 3 === offset && y % 3 === 0 ? '#' : '.');
  const row = (y: number) => Array.from({ length: side }, (_, x) => at(x, y)).join('');
  return Array.from({ length: side }, (_, y) => row(y)).join('\n');
}

/** A replay of five laps of the board. */
function laps(side: number, seed: number): string {
  const game = createGame(openBoard(side, seed));
  playLaps(game, openLap(side), 5 * side ** 2);
  return encodeReplay(game);
}

const halfFood = (side: number) => Math.min(side ** 2 / 2, 10_000);

export const changes: Record<string, Change> = {
  'Nothing: the wait for a frame': { job: 'fixed', prepare: () => () => undefined },
  'First paint': {
    job: 'cells',
    prepare(element, side) {
      element.remove();
      return () => {
        document.body.replaceChildren();
        embed(document.body, WIDTH, { 'grid-size': side });
      };
    },
  },
  'A resize': {
    job: 'cells',
    prepare: (element) => (call) => (element.style.width = `${WIDTH + (call % 2 ? 24 : 124)}px`),
  },
  'A CSS colour': {
    job: 'cells',
    prepare: (element) => (call) => {
      element.style.setProperty('--snake-body', call % 2 ? 'red' : 'blue');
      // The colour's transition ends, and reports the change, in the frame after.
      return painted().then(painted);
    },
  },
  theme: attribute('cells', 'theme', ['dark', 'light']),
  map: attribute('cells', 'map', (side) => [pillars(side, 0), pillars(side, 1)]),
  maze: attribute('cells', 'maze', ['rooms', 'lanes']),
  'food: 200 and 10,000': attribute('cells', 'food', (side) => [
    `${halfFood(side)}`,
    `${halfFood(side) - 1}`,
  ]),
  'step()': inPlay('fixed', (element) => element.step()),
  'A meal among those foods': inPlay(
    'fixed',
    (element) => {
      const { game } = element;
      const { score } = game;
      while (game.score === score && game.status === 'playing') element.step();
    },
    (side) => ({ food: halfFood(side) }),
  ),
  'step() of autoplay': inPlay(
    'cells',
    (element) => element.step(),
    () => ({ autoplay: '' }),
  ),
  'turn()': inPlay('fixed', (element, call) => element.turn(call % 2 ? 'right' : 'up')),
  'pause() or resume()': inPlay('fixed', (element, call) =>
    call % 2 ? element.resume() : element.pause(),
  ),
  'restart()': inPlay('cells', (element) => element.restart()),
  'edit() of a wall': inPlay('fixed', (element) => element.edit({ type: 'add-wall' })),
  'edit() of the score': inPlay('fixed', (element) => element.edit({ type: 'score', by: 1 })),
  'speed, in play': inPlay('fixed', (element, call) => (element.speed = call % 2 ? 0.1 : 0.2)),
  'Nearly full: step()': nearlyFull('fixed', (element) => {
    element.resume();
    const { snakes, cols } = element.game;
    for (const { head } of snakes) element.turn(cycleDirection(head, cols));
    element.step();
  }),
  'Nearly full: edit()': nearlyFull('fixed', (element) => element.edit({ type: 'add-food' })),
  'Nearly full: theme': nearlyFull('cells', (element, _, call) => {
    element.theme = call % 2 ? 'light' : 'dark';
  }),
  'Nearly full: snapshot()': nearlyFull('cells', (element) => element.snapshot()),
  'Nearly full: restore()': nearlyFull('cells', (element, saved) => element.restore(saved)),
  'replay of five laps': attribute('cells', 'replay', (side) => [laps(side, 1), laps(side, 2)]),
  'A seek in it': {
    job: 'cells',
    prepare(element, side) {
      element.replay = laps(side, 1);
      return (call) => {
        const bar = element.shadowRoot?.querySelector('input');
        if (!bar) throw new Error('No seek bar');
        bar.valueAsNumber = Number(bar.max) * (call % 2 ? 0.3 : 0.9);
        bar.dispatchEvent(new Event('input'));
      };
    },
  },
  preset: attribute('cells', 'preset', ['pocket', 'ladder']),
  rules: attribute('cells', 'rules', ['{"solidTail":true}', '{"targetScore":9}']),
  'grid-size': attribute('cells', 'grid-size', (side) => [`${side - 1}`, `${side}`]),
  'cell-size, under fill': {
    job: 'cells',
    prepare(element, side) {
      element.gridSize = 'fill';
      return (call) => (element.cellSize = Math.floor(WIDTH / side) + (call % 2));
    },
  },
  speed: attribute('cells', 'speed', ['fast', 'slow']),
  seed: attribute('cells', 'seed', ['a', 'b']),
  wrap: attribute('cells', 'wrap', ['true', 'false']),
  length: attribute('cells', 'length', (side) => [`${side / 2}`, '3']),
  players: attribute('cells', 'players', ['4', '2']),
  opponents: attribute('cells', 'opponents', ['3', '1']),
  lives: attribute('cells', 'lives', ['99', '3']),
  'time-limit': attribute('cells', 'time-limit', ['1:30', '2 min']),
  'target-score': attribute('cells', 'target-score', ['10', '20']),
  names: attribute('fixed', 'names', ['Ada, Bo, Cy, Di', '["Di", "Cy"]']),
  muted: inPlay(
    'fixed',
    (element, call) => (element.muted = call % 2 === 0),
    () => ({ sound: '' }),
  ),
  autoplay: attribute('cells', 'autoplay', ['true', 'false']),
  motion: attribute('cells', 'motion', ['step', 'smooth']),
  'head-sprite': attribute('cells', 'head-sprite', ['🐸', '🐱']),
  'body-sprite': attribute('cells', 'body-sprite', ['🟢', '🟡']),
  'food-sprite': attribute('cells', 'food-sprite', ['🍕', '🍩']),
  'sprites, as new functions': nearlyFull('fixed', (element, _, call) => {
    element.sprites = { apple: (_, { ink }) => ink([[call % 2 ? 'food' : 'leaf', 'M0 0h.1', 80]]) };
  }),
  autostart: inPlay('fixed', (element, call) => (element.autostart = call % 2 === 0)),
  'reset-after': attribute('fixed', 'reset-after', ['3s', '5s']),
  hud: attribute('fixed', 'hud', ['score length time', 'score best']),
  pad: attribute('fixed', 'pad', ['on', 'off']),
  sound: attribute('fixed', 'sound', ['true', 'false']),
  storage: attribute('fixed', 'storage', ['a', 'b']),
  lang: attribute('fixed', 'lang', ['tr', 'en']),
};

let timed: (call: number) => unknown;

export async function prepare({ name, side }: { name: string; side: number }): Promise<void> {
  document.body.replaceChildren();
  const element = embed(document.body, WIDTH, { 'grid-size': side });
  timed = (changes[name] as Change).prepare(element, side);
  await painted();
}

export async function perform(call: number): Promise<void> {
  await timed(call);
  await painted();
  if (document.querySelector('snake-game')?.game.result) throw new Error('The game has ended');
}
