import type { Direction } from '@snake/core';
import { cycleDirection } from '../core/cycle.js';
import type { Contender } from '../measure.js';

const SNAKE = 1;
const FOOD = 2;
const STEP = [-1, 1, 1, -1];

/** The floor to measure against: one snake, one food, a log of turns, and no other rule or check. */
class BareLoop {
  declare readonly side: number;
  declare readonly cells: Uint8Array;
  declare readonly body: Int32Array;
  readonly turns: number[] = [];
  headAt = 2;
  tailAt = 0;
  x = 2;
  y = 0;
  heading = 1;
  wanted = 1;
  noise = 1;
  tick = 0;
  room = 0;

  constructor(side: number) {
    this.side = side;
    this.cells = new Uint8Array(side * side);
    this.body = new Int32Array(side * side);
    this.room = side * side - 3;
    for (let cell = 0; cell < 3; cell++) this.cells[(this.body[cell] = cell)] = SNAKE;
    this.placeFood();
  }

  placeFood(): void {
    for (;;) {
      this.noise = (Math.imul(this.noise, 1664525) + 1013904223) & 0x3fffffff;
      const cell = (this.noise >> 6) % this.cells.length;
      if (this.cells[cell]) continue;
      this.cells[cell] = FOOD;
      return;
    }
  }

  turn(direction: Direction): void {
    let heading = 3;
    if (direction === 'up') heading = 0;
    else if (direction === 'right') heading = 1;
    else if (direction === 'down') heading = 2;
    if ((heading + this.heading) & 1) this.wanted = heading;
  }

  step(): void {
    const { cells, body, side, wanted } = this;
    this.tick++;
    if (wanted !== this.heading) this.turns.push(this.tick * 4 + (this.heading = wanted));
    if (wanted & 1) this.x += STEP[wanted] as number;
    else this.y += STEP[wanted] as number;
    const { x, y } = this;
    const cell = y * side + x;
    const ate = cells[cell] === FOOD;
    if (!ate) {
      cells[body[this.tailAt] as number] = 0;
      if (++this.tailAt === body.length) this.tailAt = 0;
    }
    if (x < 0 || x >= side || y < 0 || y >= side || cells[cell] === SNAKE) throw new Error('Crash');
    if (++this.headAt === body.length) this.headAt = 0;
    cells[(body[this.headAt] = cell)] = SNAKE;
    if (ate && --this.room) this.placeFood();
  }
}

function play(game: BareLoop, side: number, ticks: number): number {
  for (let tick = 0; tick < ticks && game.room; tick++) {
    game.turn(cycleDirection({ x: game.x, y: game.y }, side));
    game.step();
  }
  return game.tick;
}

/** Does all that `callerGames` does. */
export function bareGames(side: number, ticks: number): Contender {
  return () => () => {
    let played = 0;
    while (played < ticks) played += play(new BareLoop(side), side, ticks);
    return played;
  };
}
