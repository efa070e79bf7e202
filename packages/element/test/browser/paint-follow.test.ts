import { expect } from 'chai';
import { createGame, directions, restoreGame, type Game } from '@snake/core';
import {
  changedCells,
  clearStage,
  drawInSoftware,
  everything,
  holdFrames,
  loseContext,
  pixels,
  seededRandom,
  share,
  stage,
  themeColor,
} from './paint-stage.js';
import { stub } from './player.js';

/** Plays a tick at random, mostly safely, and now and then edits the game first. */
function wander(game: Game, random: (below: number) => number) {
  for (const player of game.snakes.keys()) {
    const moves = random(60) ? game.safeMoves(player) : directions;
    if (moves.length) game.turn(moves[random(moves.length)], player);
  }
  if (!random(40)) game.edit({ type: 'add-wall' });
  if (!random(15)) game.edit({ type: 'grow', by: random(3) ? 4 : -2 });
  return game.step();
}

describe('an attached game that is rolled back', () => {
  for (const theme of ['light', 'ladder'])
    for (const motion of ['smooth', 'step'])
      for (const players of [1, 3])
        it(`has the pixels of a fresh paint: ${theme}, ${motion}, ${players} players`, async () => {
          drawInSoftware();
          const element = await stage({ theme, motion, style: '--snake-growth: red' }, 290);
          const frame = holdFrames();
          const random = seededRandom();
          const newGame = (seed: number) => createGame({ ...everything, players, seed });
          let game = newGame(0);
          let past = [game.clone()];
          let quietAt = 0;
          for (let round = 0; round < 300; round++) {
            if (game.result && random(2)) past = [(game = newGame(round)).clone()];
            else if (!random(3)) game = past.at(-1 - random(Math.min(past.length, 4)))!.clone();
            else if (!random(20)) game = restoreGame(game.snapshot());
            element.attach(game);
            if (!random(3)) frame(20);
            let events;
            for (let ticks = random(4); ticks--; past.push(game.clone()))
              events = wander(game, random);
            element.present(events);
            await element.updateComplete;
            // A fresh paint knows of no bite or crash, so those are waited out.
            if (events?.some(({ type }) => /eat|die/.test(type))) quietAt = performance.now() + 600;
            do frame(10 + random(150));
            while (performance.now() < quietAt);
            const painted = pixels(element);
            loseContext(element);
            expect(changedCells(painted, pixels(element), game.cols), `round ${round}`).to.eql([]);
          }
        });

  it('keeps its crumbs flying', async () => {
    const element = await stage();
    const frame = holdFrames();
    const game = createGame({ cols: 8, rows: 4, food: 0, tickMs: 100 });
    game.edit({ type: 'add-food', cell: game.neighbor(game.snakes[0].head, 'right') });
    element.attach(game);
    await element.updateComplete;
    frame(16);
    element.present(game.step());
    frame(100);
    element.attach(game.clone());
    await element.updateComplete;
    frame(100);
    expect(share(pixels(element), themeColor(element, 'food'))).to.be.above(0);
  });

  /** How many rectangles are filled in 20 ticks of a long snake on a large board. */
  async function work(rollsBack: boolean): Promise<number> {
    const element = await stage({ motion: 'step' });
    const frame = holdFrames();
    let game = createGame({ cols: 200, rows: 200, length: 100, food: 50, seed: 1 });
    element.attach(game);
    await element.updateComplete;
    frame(16);
    const { fillRect } = CanvasRenderingContext2D.prototype;
    let fills = 0;
    stub(CanvasRenderingContext2D.prototype, 'fillRect', function (this: unknown, ...area: any) {
      fills++;
      fillRect.apply(this, area);
    });
    for (let tick = 0; tick < 20; tick++) {
      if (rollsBack) element.attach((game = game.clone()));
      element.present(game.step());
      await element.updateComplete;
      frame(125);
    }
    clearStage();
    return fills;
  }

  it('repaints at most twice the cells of a plain tick', async () => {
    const plain = await work(false);
    expect(plain).to.be.above(20);
    expect(await work(true)).to.be.within(20, 2 * plain);
  });
});
