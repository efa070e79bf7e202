import type { LeagueGame, Problem } from '@snake/contest';
import { checkBot } from '../check-bot.js';
import { rivals, type Rival } from '../rivals.js';
import type { Screen } from '../watch/screen.js';
import { messageOf } from '../wording.js';
import { Ladder } from './ladder.js';
import { faultIn, Match, seatIn } from './match.js';

/** Long enough that a line is not called wrong while it is being typed. */
const CHECK_AFTER_MS = 1200;

/** Tries a pupil's code: checks it as it is typed, and plays it against the ladder. */
export class Practice {
  readonly ladder = new Ladder();
  readonly #screen: Screen;
  readonly #onChange: () => void;
  #rival: Rival = this.ladder.next ?? rivals.at(-1) ?? rivals[0];
  #match?: Match;
  #found?: { readonly source: string; readonly problem: Problem };
  #checkTimer?: number;

  constructor(screen: Screen, onChange: () => void) {
    this.#screen = screen;
    this.#onChange = onChange;
  }

  get rival(): Rival {
    return this.#rival;
  }

  get match(): Match | undefined {
    return this.#match;
  }

  /** A problem's line holds only for the text in which it was found. */
  problemIn(source: string): Problem | undefined {
    return this.#found?.source === source ? this.#found.problem : undefined;
  }

  checkSoon(source: string): void {
    clearTimeout(this.#checkTimer);
    const timer = (this.#checkTimer = setTimeout(async () => {
      const problem = await checkBot(source);
      if (problem && timer === this.#checkTimer) this.#report(source, problem);
    }, CHECK_AFTER_MS));
  }

  /** Drops the last match, which says nothing of this other bot. */
  changeBot(source: string): void {
    this.#begin(undefined);
    this.checkSoon(source);
  }

  /** Plays a match, and stops it at the first mistake, which is then the thing to look at. */
  async run(source: string, rival = this.#rival): Promise<void> {
    const match = new Match(source, rival);
    this.#rival = rival;
    this.#begin(match);
    try {
      await match.play((game) => this.#take(match, game));
      if (match.isWon) this.ladder.recordWin(rival);
      else if (match.isComplete && !match.hasMistake) this.#watchSetback(match);
    } catch (error) {
      this.#report(source, { message: messageOf(error) });
    }
    this.#onChange();
  }

  watch(game: LeagueGame): void {
    this.#screen.show(game, seatIn(game));
  }

  #begin(match: Match | undefined): void {
    clearTimeout(this.#checkTimer);
    this.#match?.stop();
    this.#match = match;
    this.#found = this.#checkTimer = undefined;
    this.#screen.clear();
  }

  /** Leaves on a game that the pupil has picked in the meantime. */
  #watchSetback({ games, setback }: Match): void {
    const shown = this.#screen.recording?.game;
    if (setback && shown === games[0] && shown !== setback) this.watch(setback);
  }

  #take(match: Match, game: LeagueGame): void {
    const fault = faultIn(game);
    if (fault) {
      match.stop();
      this.watch(game);
      this.#screen.seek(fault.tick);
      this.#report(match.source, fault);
    } else if (game === match.games[0] && !this.#screen.recording) this.watch(game);
    else this.#onChange();
  }

  #report(source: string, problem: Problem): void {
    this.#found = { source, problem };
    this.#onChange();
  }
}
