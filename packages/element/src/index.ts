import { SnakeGame } from './class.js';

export * from './class.js';

// On a server, Lit supplies a stand-in for the registry.
if (!customElements.get('snake-game')) customElements.define('snake-game', SnakeGame);

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGame;
  }
}
