import type { LeagueGame } from '@snake/contest';
import { html, nothing, render } from 'lit';
import { controls } from '../watch/controls.js';
import { endingOf } from '../watch/ending.js';
import { nameTag } from '../watch/name-tag.js';
import { Screen } from '../watch/screen.js';

/** Shows one game as large as the window, or the screen, allows. */
export class Projector {
  readonly dialog = document.createElement('dialog');
  readonly #screen = new Screen(() => this.#paint());
  #playlist: readonly LeagueGame[] = [];
  /** While it is open it has an entry in the history, so that Back closes it and no more. */
  #isInHistory = false;

  constructor() {
    Object.assign(this.dialog, { className: 'projector', ariaLabel: 'Projector' });
    this.dialog.addEventListener('close', () => {
      this.#screen.pause();
      if (document.fullscreenElement) void document.exitFullscreen();
      if (this.#isInHistory) history.back();
      this.#isInHistory = false;
    });
    addEventListener('popstate', () => {
      this.#isInHistory = false;
      this.dialog.close();
    });
  }

  /** "Next game" goes on through the playlist. */
  show(game: LeagueGame, playlist: readonly LeagueGame[] = [game]): void {
    this.#playlist = playlist;
    this.#screen.show(game);
    this.dialog.showModal();
    history.pushState(history.state, '');
    this.#isInHistory = true;
    this.dialog.querySelector<HTMLElement>('.play')?.focus();
  }

  #showNext(): void {
    const playlist = this.#playlist;
    const index = playlist.findIndex((game) => game === this.#screen.recording?.game);
    const next = playlist[(index + 1) % playlist.length];
    if (next) this.#screen.show(next);
  }

  #toggleFullScreen(): void {
    // A dialog cannot be full screen itself.
    if (document.fullscreenElement) void document.exitFullscreen();
    else void this.dialog.firstElementChild?.requestFullscreen();
  }

  #paint(): void {
    const screen = this.#screen;
    const { recording } = screen;
    render(
      html`<div class="theatre">
        <div class="row exits">
          <button ?hidden=${this.#playlist.length < 2} @click=${() => this.#showNext()}>
            Next game
          </button>
          <button ?hidden=${!document.fullscreenEnabled} @click=${() => this.#toggleFullScreen()}>
            Full screen
          </button>
          <button @click=${() => this.dialog.close()}>Close</button>
        </div>
        ${nameTag(screen, 0)}
        <div class="board">${screen.board}</div>
        ${nameTag(screen, 1)}
        <p class="ending" role="status">${recording?.isAtEnd ? endingOf(recording) : nothing}</p>
        ${controls(screen)}
      </div>`,
      this.dialog,
    );
  }
}
