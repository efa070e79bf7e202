import { Application } from 'pixi.js';
import { CELL } from './art.js';
import { listenToKeys, listenToSwipes, type Player } from './controls.js';
import { createDungeon, quest } from './dungeon.js';
import { Scene } from './scene.js';

const seed = new URLSearchParams(location.search).get('seed') || undefined;
const status = document.querySelector('[role=status]') as HTMLElement;
let game = createDungeon(seed);

const player: Player = {
  steer(direction) {
    game.start();
    game.resume();
    game.turn(direction);
  },
  toggle() {
    if (game.result) game = createDungeon(seed);
    else if (game.status === 'playing') game.pause();
    else if (game.status === 'paused') game.resume();
    else game.start();
  },
};

async function run(): Promise<void> {
  const app = new Application();
  await app.init({
    canvas: document.querySelector('canvas') as HTMLCanvasElement,
    width: game.cols * CELL,
    height: game.rows * CELL,
    resolution: devicePixelRatio,
    antialias: true,
    background: '#17121f',
  });
  const scene = app.stage.addChild(new Scene(game));

  app.ticker.add((ticker) => {
    // PixiJS caps `deltaMS`, so a stall brings no burst of moves.
    game.advance(ticker.deltaMS);
    scene.draw(game, ticker);
    const text = quest(game);
    if (status.textContent !== text) status.textContent = text;
  });

  listenToKeys(player);
  listenToSwipes(player);
  addEventListener('blur', () => game.pause());
}

// PixiJS loads its renderer with `import()`, which a top-level `await` would deadlock in a bundle.
run().catch((error: unknown) => {
  status.textContent = `PixiJS could not start: ${String(error)}`;
});
