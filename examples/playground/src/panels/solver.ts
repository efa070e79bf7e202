import { createSolver } from '@snake/core/bots';
import type { SnakeEndDetail, SnakeGame } from '@snake/element';
import { html } from 'lit';
import { radios } from './chips.js';
import { View } from './view.js';

const boards = ['12x8', '18x12', '30x20'].map((size) => [size.replace('x', ' × '), size] as const);
const speeds = [20, 100, 1000].map(
  (rate) => [rate.toLocaleString('en'), `${1000 / rate}ms`] as const,
);

const figure = (label: string, value: string | number) =>
  html`<div>
    <dt>${label}</dt>
    <dd>${value.toLocaleString('en')}</dd>
  </div>`;

/** The solver at play, with how far it has come. */
class Solver extends View {
  static override properties = {
    board: { state: true },
    speed: { state: true },
    lastWin: { state: true },
  };
  declare board: string;
  declare speed: string;
  declare lastWin?: number;
  readonly #bot = createSolver();

  constructor() {
    super();
    this.board = '18x12';
    this.speed = '10ms';
  }

  get #element(): SnakeGame | null {
    return this.querySelector('snake-game');
  }

  override render() {
    const game = this.#element?.game;
    const isStill = game?.status !== 'playing';
    const filled = game ? (game.snakes[0]?.length ?? 0) / (game.cols * game.rows) : 0;
    const refresh = () => this.requestUpdate();
    // The game is inert, because a press on it would begin a person's game and end the solver's run.
    return html`
      <snake-game
        inert
        autoplay
        grid-size=${this.board}
        speed=${this.speed}
        hud="length"
        pad="off"
        storage="none"
        .bot=${this.#bot}
        @snake-start=${refresh}
        @snake-pause=${refresh}
        @snake-resume=${refresh}
        @snake-eat=${refresh}
        @snake-end=${this.#onEnd}
      ></snake-game>
      <div class="card">
        <div class="fields">
          <dl>
            ${figure('Filled', `${Math.floor(filled * 100)}%`)} ${figure('Moves', game?.tick ?? 0)}
            ${figure('Last win', this.lastWin ?? '–')}
          </dl>
          <progress aria-label="Board filled" .value=${filled}></progress>
          <button class="button" @click=${isStill ? this.#play : this.#pause}>
            ${isStill ? 'Play' : 'Pause'}
          </button>
        </div>
        <div class="fields">
          <div class="field" role="radiogroup" aria-labelledby="solver-board">
            <b id="solver-board">Board</b>
            <div class="row">
              ${radios('solver-board', boards, this.board, (board) => {
                this.board = board;
                this.lastWin = undefined;
              })}
            </div>
          </div>
          <div class="field" role="radiogroup" aria-labelledby="solver-speed">
            <b id="solver-speed">Moves a second</b>
            <div class="row">
              ${radios('solver-speed', speeds, this.speed, (speed) => (this.speed = speed))}
            </div>
          </div>
        </div>
      </div>
    `;
  }

  override updated(changed: Map<string, unknown>): void {
    // A run under way would keep its board.
    if (changed.get('board')) this.#element?.reset();
    if (changed.has('board')) this.requestUpdate();
  }

  #play(): void {
    const element = this.#element;
    if (element?.game.status === 'paused') element.resume();
    else element?.restart();
  }

  #pause(): void {
    this.#element?.pause();
  }

  #onEnd({ detail }: CustomEvent<SnakeEndDetail>): void {
    if (detail.status === 'won') this.lastWin = detail.ticks;
    this.requestUpdate();
  }
}

customElements.define('solver-demo', Solver);
