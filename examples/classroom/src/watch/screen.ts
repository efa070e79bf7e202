import { contestRules, type LeagueGame } from '@snake/contest';
import { createGame } from '@snake/core';
import { Recording } from './recording.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** Time to find the snakes before they move. */
const LEAD_IN_MS = 700;

const emptyGame = createGame({ ...contestRules, players: 2, seed: 'classroom' });

/** Plays recordings on a board. It attaches them, since a page cannot seek in the tag's own replay. */
export class Screen {
  readonly board = document.createElement('snake-game');
  readonly #onChange: () => void;
  #recording?: Recording;
  #speed = 1;
  #timer?: number;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    // The page has its own controls, and says in words what the board shows.
    Object.assign(this.board, { inert: true, hud: 'none', pad: 'off', storage: 'none' });
    this.board.attach(emptyGame, { you: null });
  }

  get recording(): Recording | undefined {
    return this.#recording;
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = speed;
    if (this.isPlaying) this.play();
  }

  show(game: LeagueGame, you?: number): void {
    this.#recording = new Recording(game, you);
    this.board.detach();
    this.board.attach(this.#recording.view, { you: null, names: game.names });
    this.play();
  }

  clear(): void {
    this.#recording = undefined;
    this.board.attach(emptyGame, { you: null });
    this.pause();
  }

  play(): void {
    const recording = this.#recording;
    if (!recording) return;
    if (recording.isAtEnd) this.seek(0);
    if (recording.isAtEnd) return;
    // A glide lasts a whole tick, so a faster game would never finish one.
    this.board.motion = this.#speed > 1 ? 'step' : 'smooth';
    this.#awaitTick(recording);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#onChange();
  }

  seek(tick: number): void {
    const recording = this.#recording;
    if (!recording) return;
    recording.playback.seek(Math.min(tick, recording.lastTick));
    this.board.motion = 'step';
    this.board.present();
    this.pause();
  }

  #awaitTick(recording: Recording): void {
    const { tick, tickMs } = recording.view;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#step(recording), tick ? tickMs / this.#speed : LEAD_IN_MS);
    this.#onChange();
  }

  #step(recording: Recording): void {
    this.board.present(recording.playback.step());
    if (recording.isAtEnd) this.pause();
    else this.#awaitTick(recording);
  }
}
