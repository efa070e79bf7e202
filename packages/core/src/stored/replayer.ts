import { turned } from '../board/heading.js';
import { MAX_PLACED_LENGTH } from '../engine/edits/check-edit.js';
import { editByHost } from '../engine/edits/edits.js';
import { queueTurn } from '../engine/play/steer.js';
import { NO_EVENTS } from '../engine/state/events.js';
import type { Snake } from '../engine/state/snake.js';
import type { World } from '../engine/state/world.js';
import { playTick } from '../engine/tick.js';
import { orMalformed, refuseReplay } from '../formats/damage.js';
import { itemAt } from '../formats/header.js';
import { AFTER_THE_END, type Replay } from '../formats/read-replay.js';
import { PER_MOVE, PER_READ } from '../meter/prices.js';
import { SLICE, type Budget } from './limits.js';

/** Lets a game be heavier at its start than on the whole. */
const HEAD_START = 20 * SLICE;

/** Enough for the longest body, at three values a cell. */
const MAX_EDIT_VALUES = 3 * MAX_PLACED_LENGTH + 10;

/** A place in a replay's inputs. */
export interface Position {
  /** How many turns have been made, and how many characters of the edits have been read. */
  turnsMade: number;
  editsRead: number;
  /** The next edit, and the tick that it follows. */
  nextEdit?: [tick: number, edit: unknown];
}

/** Plays a replay into a world. */
export class Replayer {
  position: Position = { turnsMade: 0, editsRead: 0, nextEdit: undefined };
  /** The events of the last tick played. */
  events = NO_EVENTS;

  /** What the meter may read before the replay has got anywhere. */
  readonly #headStart: number;

  constructor(
    readonly replay: Replay,
    readonly world: World,
    readonly budget: Budget,
  ) {
    this.#headStart = world.meter.work + HEAD_START;
    this.#readEdit();
  }

  /**
   * Sets the meter's limit for the next slice. A replay earns its budget as it gets through its ticks
   * and edits, so one that is on course to pass it is refused near its start.
   */
  allowSlice(): void {
    const { replay, position, budget } = this;
    const { tick, meter } = this.world;
    const progress =
      (1 + tick + position.editsRead) / (1 + replay.ticks + replay.history.edits.length);
    meter.limit = Math.min(
      this.#headStart + budget.total * progress,
      meter.work + SLICE + budget.atOnce,
    );
  }

  #readEdit(): void {
    const { position, replay, world } = this;
    position.nextEdit = undefined;
    if (position.editsRead === replay.history.edits.length) return;
    const timed = orMalformed('replay', (): unknown => {
      const { edits, version } = replay.history;
      const item = itemAt(edits, position.editsRead + 1, version > 2 ? MAX_EDIT_VALUES : undefined);
      world.meter.spend(item.length * PER_READ * 2);
      position.editsRead += item.length + 1;
      return JSON.parse(item);
    });
    if (!Array.isArray(timed) || !Number.isInteger(timed[0]) || timed[0] < world.tick) {
      refuseReplay('has an edit without a tick, or out of order');
    }
    position.nextEdit = timed as Position['nextEdit'];
  }

  queueDueTurns(): void {
    const { position, replay, world } = this;
    const { snakes, tick, rules } = world;
    for (; position.turnsMade < replay.turns.length; position.turnsMade++) {
      const turn = (replay.turns[position.turnsMade] as number) - (tick + 1) * rules.players * 2;
      if (turn >= rules.players * 2) return;
      const snake = snakes[turn >> 1] as Snake;
      if (!queueTurn(snake, turned(snake.heading, turn % 2 > 0))) {
        refuseReplay(`turns a dead snake on tick ${tick + 1}`);
      }
    }
  }

  /**
   * Plays on to a tick and makes the edits that follow it, unless the meter gets to `maxWork` first.
   * Returns whether it has got there.
   */
  playTo(tick: number, maxWork = Infinity): boolean {
    const { world, position } = this;
    const { meter } = world;
    for (;;) {
      const due = position.nextEdit?.[0] === world.tick && position.nextEdit;
      if (!due && world.tick >= tick) return true;
      if (meter.work >= maxWork) return false;
      if (due) {
        if (!orMalformed('replay', () => editByHost(world, due[1]))) {
          refuseReplay(`has an edit that cannot be made on tick ${world.tick}`);
        }
        this.#readEdit();
      } else {
        if (world.result) refuseReplay(`goes on after its end on tick ${world.tick}`);
        meter.spend(world.snakes.length * PER_MOVE);
        this.queueDueTurns();
        this.events = playTick(world);
      }
    }
  }

  /** Plays what is left within the budget, and then lifts the limit. The inputs must end with the ticks. */
  finish(): void {
    const { meter } = this.world;
    const { version } = this.replay.history;
    do this.allowSlice();
    while (!this.playTo(this.replay.ticks, meter.work + SLICE));
    meter.limit = Infinity;
    if (this.position.nextEdit) refuseReplay(AFTER_THE_END);
    if (version !== this.world.history.version) refuseReplay(`is not of version ${version}`);
  }
}
