import type { Room } from '@colyseus/sdk';
import type { Direction, GameEvent } from '@snake/core';
import {
  encodeCommand,
  type Command,
  type LobbyView,
  type ServerMessages,
} from '../shared/protocol.js';
import { TICK_MS } from '../shared/rules.js';
import { watchConnection, type Status } from './connection.js';
import { Prediction, type Place } from './prediction.js';
import { check, type CheckedRecord } from './records.js';
import { ServerClock } from './server-clock.js';

/** All that a page knows of its room. It needs no DOM. */
export class Session {
  status: Status = 'online';
  lobby: LobbyView | undefined;
  /** The round in play, or else the last one. */
  round: Prediction | undefined;
  /** By their numbers. */
  readonly records = new Map<number, CheckedRecord>();
  readonly clock = new ServerClock();
  /** Gives up the player's place, and stops trying to reach it. */
  readonly leave: () => void;
  readonly #onChange: (events: readonly GameEvent[]) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /**
   * `onChange` is given the events of any ticks that have newly come on show. `lostPlace` is what
   * this tab had in the room when it last lost its connection.
   */
  constructor(
    readonly room: Room,
    onChange: (events: readonly GameEvent[]) => void,
    lostPlace?: Place,
  ) {
    this.#onChange = onChange;
    this.#on('lobby', (lobby) => (this.lobby = lobby));
    this.#on('round', (view) => {
      this.round = new Prediction(view, lostPlace);
      this.clock.restart();
      this.clock.addReading(view.clockMs, performance.now());
    });
    this.#on('tick', (report) => {
      if (!this.round) return;
      this.round.confirm(report);
      this.clock.addReading(this.round.confirmed.elapsedMs, performance.now());
    });
    this.#on('record', (record) => this.records.set(record.number, check(record)));
    this.leave = watchConnection(room, {
      onRoundTrip: (ms) => this.clock.addRoundTrip(ms),
      onStatus: (status) => {
        this.status = status;
        this.#update();
      },
    });
  }

  get isPlaying(): boolean {
    return this.round?.confirmed.status === 'playing';
  }

  /** The whole seconds until the snakes move, or 0. */
  get countdown(): number {
    if (!this.isPlaying || this.round?.shown.tick) return 0;
    return Math.max(0, Math.ceil(-this.clock.onArrival(performance.now()) / 1000));
  }

  send(command: Command): void {
    this.room.sendBytes('command', encodeCommand(command));
  }

  steer(direction: Direction): void {
    const turn = this.status === 'online' && this.round?.steer(direction);
    if (turn) this.send({ type: 'turn', ...turn });
  }

  #on<Type extends keyof ServerMessages>(
    type: Type,
    take: (message: ServerMessages[Type]) => void,
  ): void {
    this.room.onMessage<ServerMessages[Type]>(type, (message) => {
      take(message);
      this.#update();
    });
  }

  /** A player's board runs ahead, so that a turn reaches the server just before its tick. */
  #update(): void {
    clearTimeout(this.#timer);
    const clockMs = this.clock.onArrival(performance.now());
    const tick = Math.floor(clockMs / TICK_MS);
    if (this.isPlaying && this.status === 'online') {
      this.#timer = setTimeout(() => this.#update(), Math.ceil((tick + 1) * TICK_MS - clockMs));
    }
    // Someone who only watches is shown no guesses.
    this.#onChange(this.round?.show(this.round.isAlive ? tick : 0) ?? []);
  }
}
