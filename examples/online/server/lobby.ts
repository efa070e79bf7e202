import { isDeepStrictEqual } from 'node:util';
import { FREE_SEAT, namesOf, type LobbyView, type Person } from '../shared/protocol.js';
import { canCombine, MAX_SEATS, type Setup } from '../shared/rules.js';

export type Member = { -readonly [Key in keyof Person]: Person[Key] };

/** Ignores case, and characters that do not show. */
const { compare } = new Intl.Collator('en', { sensitivity: 'accent' });

/** What the host chooses. */
type Choices = Omit<Setup, 'people'>;

/** Who is in a room, and what they have chosen for the next round. */
export class Lobby {
  #members: Member[] = [];
  #choices: Choices = { bots: 0, modes: [], lives: 1 };

  get host(): Member | undefined {
    return this.#members[0];
  }

  get seated(): Member[] {
    return this.#members.filter(({ isSeated }) => isSeated);
  }

  get setup(): Setup {
    return { people: this.seated.length, ...this.#choices };
  }

  get isEveryoneReady(): boolean {
    return this.seated.every(({ isReady }) => isReady);
  }

  /** A second Sam becomes "Sam 2". */
  add(asked: string): Member {
    const taken = [...namesOf(this.#members, MAX_SEATS), FREE_SEAT];
    let name = asked;
    for (let n = 2; taken.some((other) => !compare(other, name)); n++) name = `${asked} ${n}`;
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
    const { people, bots } = this.setup;
    this.#choices = { ...this.#choices, bots: Math.min(bots, MAX_SEATS - people) };
  }

  unseat(member: Member): void {
    member.isSeated = member.isReady = false;
  }

  /** Takes a choice that can be played. Whoever was ready was so for another game, and is no longer. */
  choose(change: Partial<Choices>): void {
    const choices = { ...this.#choices, ...change };
    const hasSeats = choices.bots >= 0 && choices.bots + this.seated.length <= MAX_SEATS;
    if (!hasSeats || isDeepStrictEqual(choices, this.#choices) || !canCombine(choices.modes))
      return;
    this.#choices = choices;
    for (const member of this.#members) member.isReady = false;
  }

  viewFor(member: Member): LobbyView {
    return { people: this.#members, you: this.#members.indexOf(member), setup: this.setup };
  }
}
