import { createGame, presets, type PresetName, type Snapshot } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import type { SnakeGame } from '@snake/element';
import { html } from 'lit';
import { View } from './view.js';

const blurbs: Record<PresetName, string> = {
  pocket: 'The phone game. Edges wrap, and a bonus fades if you dawdle.',
  versus: 'Two players on one keyboard: arrows against WASD.',
  sprint: 'Twenty cells a second. The snake wears what it eats.',
  rabbit: 'Red squares in a blue frame, at an easy pace.',
  marathon: 'A wide board that speeds up every twenty foods, and scores your pace.',
  ladder: 'A level for every five foods, each quicker than the last.',
  fullpage: 'Fills whatever box it is given, and starts by itself.',
};

const FOODS_FOR_A_PICTURE = 36;
const MAX_TICKS = 3000;

/** A preset in mid-game, as a bot plays it. */
function midGame(name: PresetName): Snapshot {
  const game = createGame({ ...presets[name], seed: 'gallery' });
  const bot = createSurvivor();
  const eaten = () => game.snakes.reduce((sum, snake) => sum + snake.eaten, 0);
  while (!game.result && game.tick < MAX_TICKS && eaten() < FOODS_FOR_A_PICTURE) {
    for (const player of game.snakes.keys()) {
      const direction = bot(game, player);
      if (direction) game.turn(direction, player);
    }
    game.step();
  }
  return game.snapshot();
}

/** A preset's picture is the element itself, with the board alone. */
function still(name: PresetName): SnakeGame {
  const { cols, rows } = presets[name];
  const element = document.createElement('snake-game');
  Object.assign(element, { preset: name, gridSize: `${cols}x${rows}`, hud: 'none', pad: 'off' });
  return element;
}

/** A card for each preset. It fires `pick` with a name. */
class Gallery extends View {
  override render() {
    const cards = (Object.keys(blurbs) as PresetName[]).map(
      (name) => html`
        <li class="card preset ${name}">
          <div class="still" data-preset=${name} inert></div>
          <h3>
            <button
              aria-label="Play ${name}"
              @click=${() => this.dispatchEvent(new CustomEvent('pick', { detail: name }))}
            >
              ${name}
            </button>
          </h3>
          <p class="hint">${blurbs[name]}</p>
        </li>
      `,
    );
    return html`<ul>
      ${cards}
    </ul>`;
  }

  /** A picture takes a bot's whole game to make, so it waits until it is nearly in sight. */
  override firstUpdated(): void {
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          if (!isIntersecting) continue;
          observer.unobserve(target);
          const name = target.getAttribute('data-preset') as PresetName;
          target.appendChild(still(name)).restore(midGame(name));
        }
      },
      { rootMargin: '50%' },
    );
    for (const box of this.querySelectorAll('.still')) observer.observe(box);
  }
}

customElements.define('preset-gallery', Gallery);
