import {
  CloseCode,
  matchMaker,
  Room,
  ServerError,
  type Client,
  type Delayed,
  type IRoomCache,
} from '@colyseus/core';
import { encodeReplay } from '@snake/core';
import {
  HOLD_SECONDS,
  namesOf,
  REPLACED,
  type Command,
  type RoundRecord,
  type ServerMessages,
} from '../shared/protocol.js';
import { canStart, toggled } from '../shared/rules.js';
import { createCommandReader } from './input.js';
import { Lobby, type Member } from './lobby.js';
import { Metronome } from './metronome.js';
import { Round } from './round.js';

const KEPT_RECORDS = 20;

export interface RoomSettings {
  readonly maxRooms: number;
  /** How long a room waits for someone to come back. */
  readonly emptyRoomMs: number;
}

/** What Colyseus keeps for a person, across reconnections. */
interface Guest {
  readonly member: Member;
  readonly readCommand: ReturnType<typeof createCommandReader>;
}

type Page = Client<{ userData: Guest; messages: ServerMessages }>;

/** A round, with who plays it and its clock. */
interface Match {
  readonly number: number;
  readonly round: Round;
  readonly people: readonly Member[];
  readonly names: readonly string[];
  readonly metronome: Metronome;
}

const guestOf = (page: Page) => page.userData as Guest;

/** Joins a lobby and its rounds to Colyseus's connections. */
export class SnakeRoom extends Room<{ client: Page }> {
  override maxClients = 20;
  /** Colyseus closes a connection that sends more. Far fewer than this are read. */
  override maxMessagesPerSecond = 100;
  /** There is no schema to patch, but the limit above reads a clock that moves at this rate. */
  override patchRate = 250;

  readonly #lobby = new Lobby();
  #records: readonly RoundRecord[] = [];
  /** The round in play, or else the last one. */
  #match: Match | undefined;
  #emptyRoomMs = 0;
  #closing: Delayed | undefined;

  override onCreate({ maxRooms, emptyRoomMs }: RoomSettings): void {
    if (matchMaker.stats.local.roomCount >= maxRooms) {
      throw new ServerError(429, 'The server is full. Try again in a few minutes.');
    }
    this.#emptyRoomMs = emptyRoomMs;
    this.onMessage('*', (page: Page, _type, message: unknown) => {
      const { member, readCommand } = guestOf(page);
      const command = readCommand(message);
      if (command) this.#obey(member, command);
    });
  }

  override onJoin(page: Page, { name }: { name: string }): void {
    // From now on its link may have been sent, so it outlasts its people.
    this.autoDispose = false;
    this.#closing?.clear();
    page.userData = { member: this.#lobby.add(name), readCommand: createCommandReader() };
    this.#welcome(page);
  }

  override onDrop(page: Page): void {
    const { member } = guestOf(page);
    member.isAway = true;
    this.#match?.round.hold(this.#playerOf(member));
    this.#lobbyChanged();
    // If the page stays away, Colyseus calls `onLeave`.
    this.allowReconnection(page, HOLD_SECONDS).catch(() => undefined);
  }

  override onReconnect(page: Page): void {
    guestOf(page).member.isAway = false;
    this.#welcome(page);
  }

  override onLeave(page: Page): void {
    const { member } = guestOf(page);
    this.#lobby.remove(member);
    this.#match?.round.remove(this.#playerOf(member));
    this.#lobbyChanged();
    if (this.#lobby.host) return;
    this.#closing = this.clock.setTimeout(() => void this.disconnect(), this.#emptyRoomMs);
  }

  /** A duplicated tab has the token of a page that is still here. Colyseus would call that an error. */
  override checkReconnectionToken(token: string): string {
    this.clients.find(({ reconnectionToken }) => reconnectionToken === token)?.leave(REPLACED);
    return super.checkReconnectionToken(token);
  }

  /** For another process that has been asked for this room. */
  findListing(): Promise<IRoomCache> {
    return matchMaker.getRoomById(this.roomId);
  }

  override onDispose(): void {
    this.#match?.metronome.stop();
  }

  /** A fault closes this room, and no other. */
  override onUncaughtException(error: unknown, method = 'tick'): void {
    if (method === 'onCreate') return;
    console.error(error);
    this.#match?.metronome.stop();
    void this.disconnect(CloseCode.WITH_ERROR);
  }

  get #isPlaying(): boolean {
    return this.#match?.round.game.status === 'playing';
  }

  /** A member's snake, or -1. */
  #playerOf(member: Member): number {
    return this.#match?.people.indexOf(member) ?? -1;
  }

  #welcome(page: Page): void {
    const { member } = guestOf(page);
    // Any message is a sign of life, and so are pings, which Colyseus answers by itself.
    page.ref.on('message', () => this.#match?.round.hear(this.#playerOf(member)));
    for (const record of this.#records) page.send('record', record);
    this.#sendRound(page);
    this.#lobbyChanged();
  }

  #obey(member: Member, command: Command): void {
    const lobby = this.#lobby;
    if (command.type === 'turn') return this.#match?.round.ask(this.#playerOf(member), command);

    const { bots, modes } = lobby.setup;
    if (command.type === 'ready') member.isReady = member.isSeated && !this.#isPlaying;
    else if (command.type === 'unready') member.isReady = false;
    else if (command.type === 'sit') lobby.seat(member);
    else if (command.type === 'watch') lobby.unseat(member);
    else if (member !== lobby.host) return;
    else if (command.type === 'add-bot') lobby.choose({ bots: bots + 1 });
    else if (command.type === 'remove-bot') lobby.choose({ bots: bots - 1 });
    else if (command.type === 'toggle-mode') lobby.choose({ modes: toggled(modes, command.name) });
    else if (command.type === 'lives') lobby.choose({ lives: command.count });
    else this.#begin();
    this.#lobbyChanged();
  }

  #lobbyChanged(): void {
    if (this.#lobby.isEveryoneReady) this.#begin();
    for (const page of this.clients) page.send('lobby', this.#lobby.viewFor(guestOf(page).member));
  }

  #begin(): void {
    const { seated: people, setup } = this.#lobby;
    if (this.#isPlaying || !canStart(setup)) return;
    const round = new Round(setup);
    people.forEach((member, player) => {
      member.isReady = false;
      if (member.isAway) round.hold(player);
    });
    const metronome = new Metronome(() => {
      try {
        this.#tick(match);
      } catch (error) {
        this.onUncaughtException(error);
      }
    });
    const number = (this.#match?.number ?? 0) + 1;
    const match = { number, round, people, names: namesOf(people, setup.bots), metronome };
    this.#match = match;
    for (const page of this.clients) this.#sendRound(page);
  }

  #sendRound(page: Page): void {
    if (!this.#match) return;
    const { number, round, names, metronome } = this.#match;
    const { snapshot, deadlines } = round;
    const player = this.#playerOf(guestOf(page).member);
    const you = player < 0 ? null : player;
    page.send('round', { number, snapshot, clockMs: metronome.clockMs, names, you, deadlines });
  }

  #tick({ number, round, people, names, metronome }: Match): void {
    this.broadcast('tick', round.step());
    const { game, setup } = round;
    if (!game.result) return;

    metronome.stop();
    const winner = people[game.result.winner ?? -1];
    if (winner) winner.wins++;
    const record = { number, names, setup, seed: game.seed, replay: encodeReplay(game) };
    this.#records = [...this.#records, record].slice(-KEPT_RECORDS);
    this.broadcast('record', record);
    this.#lobbyChanged();
  }
}
