import { Client, type Room } from '@colyseus/sdk';
import { loadReplay, type GameView } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import type { TestContext } from 'vitest';
import { Session } from '../client/session.js';
import { ROOM_TYPE, type Command, type Turn } from '../shared/protocol.js';
import { allModes } from '../shared/rules.js';

/** Gives up after two minutes of the clock in use, which may be the stepped one. */
export async function until<T>(read: () => T): Promise<NonNullable<Awaited<T>>> {
  for (const end = performance.now() + 120_000; performance.now() < end;) {
    const value = await read();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  throw new Error(`Gave up waiting until ${read}`);
}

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

/** A page with no DOM. */
export class Player extends Session {
  /** It steers well until this tick, and then straight into a crash. */
  steersUntil = 0;
  /** On a busy machine a page can fall silent, and must then take its snake back from the bot. */
  takesBack = true;
  /**
   * The turns that it has sent. `guessed` is the heading on show on a turn's tick, before the server
   * had told of that tick. A turn that waited behind another has none.
   */
  readonly turns: (Turn & { isAlone: boolean; isPlayed?: boolean; guessed?: string })[] = [];
  #seenTick = -1;

  constructor(room: Room, lost?: Player) {
    super(room, () => this.#look(), lost?.round);
    room.onMessage('tick', ({ moves }) => {
      const askedFor = moves.find(([player]) => player === this.round?.you)?.[2];
      for (const turn of this.turns) if (turn.tick <= askedFor) turn.isPlayed = true;
    });
  }

  get tick(): number {
    return this.round?.confirmed.tick ?? -1;
  }

  override send(command: Command): void {
    const isAlone = this.turns.every(({ isPlayed }) => isPlayed);
    if (command.type === 'turn') this.turns.push({ ...command, isAlone });
    super.send(command);
  }

  #look(): void {
    const { round } = this;
    if (!round?.isAlive || round.shown.tick === this.#seenTick) return;
    const { shown, you } = round;
    const { direction: heading, alive } = shown.snakes[you!];
    this.#seenTick = shown.tick;
    const due = this.turns.find(({ tick }) => tick === shown.tick);
    if (due?.isAlone && shown.tick > this.tick) due.guessed = heading;

    if (!alive || (round.isHeld && !this.takesBack)) return;
    const direction = (shown.tick < this.steersUntil && survivor(shown, you!)) || heading;
    if (direction === heading && !round.isHeld) return;
    this.steer(direction);
  }
}

const players: Player[] = [];

async function seat(joining: Promise<Room>, lost?: Player): Promise<Player> {
  const player = new Player(await joining, lost);
  players.push(player);
  await until(() => player.lobby);
  return player;
}

export const create = (url: string, name: unknown = 'Ada') =>
  seat(new Client(url).create(ROOM_TYPE, { name }));
export const join = (url: string, { room }: Player, name = 'Lin') =>
  seat(new Client(url).joinById(room.roomId, { name }));
/** Joins anew, as a page does whose connection is lost. */
export const comeBack = (url: string, lost: Player) =>
  seat(new Client(url).joinById(lost.room.roomId, { name: 'Lin' }), lost);
/** Takes a player's place, as a reload or a duplicate of their tab does. */
export const reopen = (url: string, { room }: Player) =>
  seat(new Client(url).reconnect(room.reconnectionToken));

export const namesIn = ({ lobby }: Player) => lobby!.people.map(({ name }) => name);

/** Sends away the players of one host's room, or of all rooms. */
export function dismissPlayers(host?: Player): void {
  for (const { room, leave } of players) {
    if (!host || room.roomId === host.room.roomId) leave();
  }
}

/** Starts a round in which nobody can die, so that it lasts as long as the test. */
export async function startEndlessRound(host: Player, context: TestContext): Promise<void> {
  context.onTestFinished(() => dismissPlayers(host));
  host.send({ type: 'toggle-mode', name: 'zen' });
  host.send({ type: 'start' });
  await until(() => host.tick > 0);
}

/** Waits until a player has heard of more ticks. */
export async function playsOn(player: Player): Promise<void> {
  const { tick } = player;
  await until(() => player.tick > tick + 3);
}
