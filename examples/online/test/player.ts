import { Client, type Room } from '@colyseus/sdk';
import { loadReplay, type GameView } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import { vi } from 'vitest';
import { Session } from '../client/session.js';
import { ROOM_TYPE } from '../shared/protocol.js';
import { allModes } from '../shared/rules.js';

/** The SDK tells of every attempt to reconnect. */
vi.spyOn(console, 'info').mockImplementation(() => {});

export const until = <T>(read: () => T) => vi.waitUntil(read, { timeout: 60_000, interval: 10 });

/** All that is on the board. */
export function boardOf(game: GameView) {
  const { state, status } = game.snapshot({ seed: false });
  return { status, state };
}

/** The server's last board, from the replay of a round. */
export function lastBoardOf({ replay }: { replay: string }) {
  const playback = loadReplay(replay, { modes: allModes });
  playback.seek(playback.ticks);
  return boardOf(playback.game);
}

const survivor = createSurvivor();

/** A page with no DOM. It steers well until `steersUntil`, and then goes straight on. */
export class Player extends Session {
  steersUntil = 0;
  /** Turns by their tick: what the board showed, and on which tick the server played them. */
  readonly turns = new Map<number, { direction: string; shown?: string; playedOn?: number }>();
  #seenTick = -1;

  constructor(room: Room) {
    super(room, () => this.#look());
    room.onMessage('tick', ({ moves }) => {
      const turn = this.turns.get(moves.find(([player]) => player === this.round?.you)?.[2]);
      if (turn) turn.playedOn = this.round!.confirmed.tick;
    });
  }

  get tick(): number {
    return this.round?.confirmed.tick ?? -1;
  }

  #look(): void {
    const { round } = this;
    if (!round?.isAlive || round.shown.tick === this.#seenTick) return;
    const { shown, you } = round;
    const { direction: heading, alive } = shown.snakes[you!];
    this.#seenTick = shown.tick;
    const last = this.turns.get(shown.tick);
    if (last) last.shown = heading;

    const direction = alive && shown.tick < this.steersUntil && survivor(shown, you!);
    if (!direction || (direction === heading && !round.isHeld)) return;
    this.turns.set(shown.tick + 1, { direction });
    this.steer(direction);
  }
}

const players: Player[] = [];

async function seat(joining: Promise<Room>): Promise<Player> {
  const player = new Player(await joining);
  players.push(player);
  await until(() => player.lobby);
  return player;
}

export const create = (url: string, name: unknown = 'Ada') =>
  seat(new Client(url).create(ROOM_TYPE, { name }));
export const join = (url: string, { room }: Player, name = 'Lin') =>
  seat(new Client(url).joinById(room.roomId, { name }));

export function dismissPlayers(): void {
  for (const { room } of players.splice(0)) {
    room.reconnection.enabled = false;
    room.connection.close();
  }
}

/** Starts a round in which nobody can die, so that it outlasts any test. */
export async function startEndlessRound(host: Player): Promise<void> {
  host.send({ type: 'modes', names: ['zen'] });
  host.send({ type: 'start' });
  await until(() => host.tick > 0);
}

/** Waits until a player has heard of more ticks. */
export async function playsOn(player: Player): Promise<void> {
  const { tick } = player;
  await until(() => player.tick > tick + 3);
}
