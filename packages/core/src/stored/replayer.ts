import { turned } from '../board/heading.js';
import { editByHost } from '../engine/edits/edits.js';
import { queueTurn } from '../engine/play/steer.js';
import { NO_EVENTS, type Engine } from '../engine/state/engine.js';
import type { Snake } from '../engine/state/snake.js';
import { playTick } from '../engine/tick.js';
import { orMalformed, refuseReplay } from '../formats/damage.js';
import { itemAt } from '../formats/header.js';
import { AFTER_THE_END, type Replay } from '../formats/read-replay.js';
import { PER_EDIT, PER_MODE } from '../meter/meter.js';

/** A place in a replay's inputs. */
export interface Position {
  /** How many turns have been made, and how many characters of the edits have been read. */
  turnsMade: number;
  editsRead: number;
  /** The next edit, and the tick that it follows. */
  nextEdit?: [tick: number, edit: unknown];
}

/** Plays a replay into an engine. */
export class Replayer {
  position: Position = { turnsMade: 0, editsRead: 0, nextEdit: undefined };
  /** The events of the last tick played. */
  events = NO_EVENTS;

  constructor(
    readonly replay: Replay,
    readonly engine: Engine,
  ) {
    this.#readEdit();
  }

  /** All the work that the game has done, its ticks included. */
  get work(): number {
    const { board, tick, snakes, rules } = this.engine.world;
    return board.meter.work + tick * snakes.length * (1 + rules.modes.length * PER_MODE);
  }

  #readEdit(): void {
    const { position, replay, engine } = this;
    position.nextEdit = undefined;
    if (position.editsRead === replay.history.edits.length) return;
    const timed = orMalformed('replay', (): unknown => {
      const item = itemAt(replay.history.edits, position.editsRead + 1);
      position.editsRead += item.length + 1;
      return JSON.parse(item);
    });
    if (!Array.isArray(timed) || !Number.isInteger(timed[0]) || timed[0] < engine.world.tick) {
      refuseReplay('has an edit without a tick, or out of order');
    }
    position.nextEdit = timed as Position['nextEdit'];
  }

  queueDueTurns(): void {
    const { position, replay, engine } = this;
    const { snakes, tick, rules } = engine.world;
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
   * Plays on to a tick and makes the edits that follow it, unless `work` gets to `maxWork` first.
   * Returns whether it has got there.
   */
  playTo(tick: number, maxWork = Infinity): boolean {
    const { engine, position } = this;
    const { world } = engine;
    for (;;) {
      const due = position.nextEdit?.[0] === world.tick && position.nextEdit;
      if (!due && world.tick >= tick) return true;
      if (this.work >= maxWork) return false;
      if (due) {
        if (!orMalformed('replay', () => editByHost(engine, due[1]))) {
          refuseReplay(`has an edit that cannot be made on tick ${world.tick}`);
        }
        world.board.meter.spend(PER_EDIT);
        this.#readEdit();
      } else {
        if (world.result) refuseReplay(`goes on after its end on tick ${world.tick}`);
        this.queueDueTurns();
        this.events = playTick(engine);
      }
    }
  }

  /** A replay that has been played to its last tick must have used all of its inputs. */
  checkUsedUp(): void {
    const { version } = this.replay.history;
    if (this.position.nextEdit) refuseReplay(AFTER_THE_END);
    if (version !== this.engine.world.history.version) refuseReplay(`is not of version ${version}`);
  }
}
