import { expect } from 'chai';
import { createGame, directions, restoreGame, type Game } from '@snake/core';
import { Painter } from '../../src/paint/painter.js';
import { lightColors } from '../../src/theme/colors.js';
import {
  changedCells,
  drawInSoftware,
  everything,
  holdFrames,
  seededRandom,
} from './paint-stage.js';
import { frames } from './player.js';

async function easel(game: Game, theme: any, smooth: boolean) {
  const box = document.createElement('div');
  box.style.cssText = 'position:relative;width:290px;height:290px';
  for (const [name, color] of Object.entries({ ...lightColors, growth: 'red' }))
    box.style.setProperty(`--_${name}`, color);
  const canvas = box.appendChild(document.createElement('canvas'));
  document.body.append(box);
  const painter = new Painter(canvas, () => {});
  painter.connect();
  painter.show(game, { theme, smooth });
  await frames(3);
  const pixels = () => canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  return { painter, pixels };
}

describe('following a game that the page runs', () => {
  for (const theme of ['light', 'ladder'])
    for (const smooth of [true, false])
      for (const players of [1, 3])
        it(`gives the pixels of a fresh paint: ${theme}, smooth ${smooth}, ${players} players`, async () => {
          drawInSoftware();
          let game = createGame({ ...everything, players, seed: 0 });
          const followed = await easel(game, theme, smooth);
          const fresh = await easel(game, theme, smooth);
          const frame = holdFrames();
          const random = seededRandom();
          let hasBitten = false;
          let past = [game.clone()];
          for (let round = 0; round < 400; round++) {
            if (game.result && random(2))
              past = [(game = createGame({ ...everything, players, seed: round })).clone()];
            else if (!random(3)) game = past.at(-1 - random(Math.min(past.length, 4)))!.clone();
            else if (!random(20)) game = restoreGame(game.snapshot());
            if (random(2)) followed.painter.follow(game);
            let events;
            for (let ticks = random(4); ticks--;) {
              for (const player of game.snakes.keys()) {
                const moves = random(60) ? game.safeMoves(player) : directions;
                if (moves.length) game.turn(moves[random(moves.length)], player);
              }
              if (!random(40)) game.edit({ type: 'add-wall' });
              if (!random(15)) game.edit({ type: 'grow', by: random(3) ? 4 : -2 });
              events = game.step();
              past.push(game.clone());
            }
            followed.painter.follow(game, events);
            followed.painter.paint(random(100) / 100);
            // A fresh paint knows of no bite or crash, so those are waited out.
            frame(1000);
            if (events) hasBitten = events.some(({ type }) => type === 'eat');
            const progress = hasBitten ? 1 : random(101) / 100;
            followed.painter.paint(progress);
            fresh.painter.show(game, { theme, smooth });
            fresh.painter.paint(progress);
            const wrong = changedCells(followed.pixels(), fresh.pixels(), game.cols);
            expect(wrong, `round ${round}`).to.deep.equal([]);
          }
        });
});
