import { createGame, type GameEvent, type GameView } from '@snake/core';
import { namesOf, type LobbyView } from '../shared/protocol.js';
import { MIN_SEATS, rulesOf } from '../shared/rules.js';
import type { Prediction } from './prediction.js';
import type { Session } from './session.js';

/** Whether a finished round still stands for the next, so that its end screen can offer a rematch. */
function isLikeNext({ you, confirmed }: Prediction, lobby: LobbyView): boolean {
  const played = confirmed.options.modes?.map(({ name }) => name) ?? [];
  const hasSameModes = played.sort().join() === [...lobby.setup.modes].sort().join();
  return hasSameModes && (you !== null) === lobby.people[lobby.you]?.isSeated;
}

/** The tag, showing a session's round, or else how the next one will begin. */
export class Board {
  readonly element = document.createElement('snake-game');
  readonly #session: Session;
  #source: Prediction | LobbyView | undefined;
  #shown: GameView | undefined;

  constructor(session: Session) {
    this.#session = session;
    const { element } = this;
    element.hud = 'score';
    element.sound = true;
    // Space does not pause here, and a round takes the keys with no click.
    const hint = 'Arrows or WASD steer';
    element.labels = { play: 'I’m ready', playAgain: 'Rematch', keysHint: hint, clickHint: hint };
    element.addEventListener('snake-turn', ({ detail }) => session.steer(detail.direction));
    element.addEventListener('snake-before-start', () => session.send({ type: 'ready' }));
  }

  update(lobby: LobbyView, events: readonly GameEvent[]): void {
    const { round, isPlaying } = this.#session;
    if (round && (isPlaying || isLikeNext(round, lobby))) this.#showRound(round, events);
    else if (lobby !== this.#source) this.#showPreview(lobby);
  }

  #showRound(round: Prediction, events: readonly GameEvent[]): void {
    const { element } = this;
    const { shown, you, names } = round;
    if (round !== this.#source && round.isAlive) {
      document.querySelector('dialog')?.close();
      element.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    if (shown === this.#shown) return;
    [this.#source, this.#shown] = [round, shown];
    element.pad = 'auto';
    element.attach(shown, { you, names });
    element.present(events);
  }

  #showPreview(lobby: LobbyView): void {
    const { people, setup } = lobby;
    const seated = people.filter(({ isSeated }) => isSeated);
    const seat = seated.findIndex((person) => person === people[lobby.you]);
    const names = namesOf(seated, setup.bots);
    while (names.length < MIN_SEATS) names.push('Free seat');
    const rules = rulesOf({ ...setup, bots: names.length - setup.people });
    [this.#source, this.#shown] = [lobby, createGame({ ...rules, seed: 'preview' })];
    this.element.pad = 'off';
    this.element.attach(this.#shown, { you: seat < 0 ? null : seat, names });
  }
}
