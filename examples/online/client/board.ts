import { createGame, type Cell, type GameEvent, type GameView } from '@snake/core';
import { FREE_SEAT, namesOf, type LobbyView } from '../shared/protocol.js';
import { MIN_SEATS, rulesOf } from '../shared/rules.js';
import type { Prediction } from './prediction.js';
import type { Session } from './session.js';

/** The tag, showing a session's round, or else how the next one will begin. */
export class Board {
  readonly element = document.createElement('snake-game');
  readonly #session: Session;
  #source: Prediction | LobbyView | undefined;
  #shown: GameView | undefined;
  /** A finished round stays on show until this page's player is ready for the next. */
  #dismissed: Prediction | undefined;

  constructor(session: Session) {
    this.#session = session;
    const { element } = this;
    element.sound = true;
    // Space does not pause here, and a round takes the keys with no click.
    const hint = 'Arrows or WASD steer';
    element.labels = { play: 'I’m ready', playAgain: 'Rematch', keysHint: hint, clickHint: hint };
    element.addEventListener('snake-turn', ({ detail }) => session.steer(detail.direction));
    element.addEventListener('snake-before-start', () => session.send({ type: 'ready' }));
  }

  update(lobby: LobbyView, events: readonly GameEvent[]): void {
    const { round, isPlaying } = this.#session;
    if (!isPlaying && lobby.people[lobby.you]?.isReady) this.#dismissed = round;
    if (round && round !== this.#dismissed) this.#showRound(round, events);
    else if (lobby !== this.#source) this.#showPreview(lobby);
    this.element.hud = this.#shown?.options.lives ? 'score lives' : 'score';
  }

  /** Tells the style sheet where to draw a mark, or that there is none. */
  #mark(name: string, { cols, rows }: GameView, cell: Cell | undefined): void {
    // A crash at the edge is one step off the board.
    const percent = (place: number, of: number) =>
      `clamp(0%, ${(100 * (place + 0.5)) / of}%, 100%)`;
    const position = cell && `${percent(cell.x, cols)} ${percent(cell.y, rows)}`;
    this.element.style.setProperty(name, position ?? null);
  }

  #showRound(round: Prediction, events: readonly GameEvent[]): void {
    const { element } = this;
    const { shown, you, names, freshCrash } = round;
    if (round !== this.#source && round.isAlive) {
      document.querySelector('dialog')?.close();
      element.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    if (shown === this.#shown) return;
    [this.#source, this.#shown] = [round, shown];
    const reborn = freshCrash && round.isAlive ? shown.snakes[you ?? -1] : undefined;
    this.#mark('--crash', shown, freshCrash?.cell);
    this.#mark('--head', shown, reborn?.head);
    element.pad = 'auto';
    element.attach(shown, { you, names });
    element.present(events);
  }

  #showPreview(lobby: LobbyView): void {
    const { people, setup } = lobby;
    const seated = people.filter(({ isSeated }) => isSeated);
    const seat = seated.findIndex((person) => person === people[lobby.you]);
    const names = namesOf(seated, setup.bots);
    while (names.length < MIN_SEATS) names.push(FREE_SEAT);
    const rules = rulesOf({ ...setup, bots: names.length - setup.people });
    [this.#source, this.#shown] = [lobby, createGame({ ...rules, seed: 'preview' })];
    this.element.pad = 'off';
    this.element.attach(this.#shown, { you: seat < 0 ? null : seat, names });
  }
}
