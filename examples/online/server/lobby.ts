import type { LobbyView, Person } from '../shared/protocol.js';
import { canCombine, MAX_SEATS, MIN_SEATS, type Setup } from '../shared/rules.js';

export type Member = { -readonly [Key in keyof Person]: Person[Key] };

/** Who is in a room, and what they have chosen for the next round. */
export class Lobby {
  #members: Member[] = [];
  #bots = 0;
  #modes: readonly string[] = [];

  get host(): Member | undefined {
    return this.#members[0];
  }

  get seated(): Member[] {
    return this.#members.filter(({ isSeated }) => isSeated);
  }

  get setup(): Setup {
    return { people: this.seated.length, bots: this.#bots, modes: this.#modes };
  }

  get hasEnoughSnakes(): boolean {
    return this.seated.length + this.#bots >= MIN_SEATS;
  }

  get isEveryoneReady(): boolean {
    const { seated } = this;
    return seated.length > 0 && seated.every(({ isReady }) => isReady);
  }

  add(name: string): Member {
    const member = { name, isSeated: false, isReady: false, isAway: false, wins: 0 };
    this.#members.push(member);
    this.seat(member);
    return member;
  }

  remove(member: Member): void {
    this.#members = this.#members.filter((other) => other !== member);
  }

  /** A bot gives up its seat to a person. With four people seated, the member goes on watching. */
  seat(member: Member): void {
    if (this.seated.length < MAX_SEATS) member.isSeated = true;
    this.setBots(this.#bots);
  }

  unseat(member: Member): void {
    member.isSeated = member.isReady = false;
  }

  setBots(count: number): void {
    this.#bots = Math.min(count, MAX_SEATS - this.seated.length);
  }

  setModes(names: readonly string[]): void {
    if (canCombine(names)) this.#modes = names;
  }

  viewFor(member: Member): LobbyView {
    return { people: this.#members, you: this.#members.indexOf(member), setup: this.setup };
  }
}
