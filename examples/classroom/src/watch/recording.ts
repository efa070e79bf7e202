import type { LeagueFault, LeagueGame } from '@snake/contest';
import { loadReplay, type Direction, type GameView, type Playback } from '@snake/core';

/** A finished game, opened at one of its ticks. */
export class Recording {
  readonly playback: Playback;
  /** The mistakes that decided the game. */
  readonly forfeits: readonly LeagueFault[];
  /** A forfeit ends the game there, though its replay runs on. */
  readonly lastTick: number;
  /** Each snake's move on each tick. */
  readonly #moves: Direction[][] = [];
  #fatalStraights: (Direction | undefined)[] = [];

  constructor(
    readonly game: LeagueGame,
    /** The seat of the one who watches, if they play. */
    readonly you?: number,
  ) {
    this.playback = loadReplay(game.replay);
    const forfeits = game.faults.filter((fault) => fault.forfeits);
    this.lastTick = Math.min(game.ticks, ...forfeits.map(({ tick }) => tick));
    this.forfeits = forfeits.filter(({ tick }) => tick === this.lastTick);
    while (!this.isAtEnd) {
      if (this.view.tick === this.lastTick - 1) this.#playLastTick();
      else this.playback.step();
      this.#moves.push(this.view.snakes.map(({ direction }) => direction));
    }
    this.playback.seek(0);
  }

  get view(): GameView {
    return this.playback.game;
  }

  get isAtEnd(): boolean {
    return this.view.tick >= this.lastTick;
  }

  /** The tick on which the bots made their last choice. */
  get decidingTick(): number {
    return this.forfeits.length ? this.lastTick : this.lastTick - 1;
  }

  /** The way that a snake kept going on its last move, if it died of that with a safe turn to take. */
  fatalStraightOf(player: number): Direction | undefined {
    return this.#fatalStraights[player];
  }

  nextMove(player: number): Direction | undefined {
    return this.#moves[this.view.tick]?.[player];
  }

  #playLastTick(): void {
    const doomedWays = this.view.snakes.map(({ direction, player }) => {
      const safe = this.view.safeMoves(player);
      return safe.length && !safe.includes(direction) ? direction : undefined;
    });
    this.playback.step();
    this.#fatalStraights = this.view.snakes.map(({ alive, direction, player }) =>
      !alive && direction === doomedWays[player] ? direction : undefined,
    );
  }
}
