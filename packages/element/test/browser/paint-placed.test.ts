import { createGame, defineMode } from '@snake/core';
import { drawInSoftware, expectFreshPaint, holdFrames, stage } from './paint-stage.js';

const cells = (text: string) => text.split(' ').map(([x, y]) => ({ x: +x, y: +y }));
const bodies = ['32 42 52 53 63 73 72 82 92', '32 42 52 51 61 71 72 82 92'].map(cells);

for (const hook of ['steer', 'afterTick'])
  for (const motion of ['smooth', 'step'])
    it(`a mode that keeps the ends in ${hook} leaves no stale cells: ${motion}`, async () => {
      drawInSoftware();
      const element = await stage({ motion });
      const frame = holdFrames();
      const mode = defineMode({
        name: 'wriggle',
        version: 1,
        setup: ({ edit }) => void edit({ type: 'place-snake', body: bodies[0] }),
        [hook]: ({ edit }) => void edit({ type: 'place-snake', body: bodies[1] }),
      });
      const game = createGame({ seed: 1, cols: 11, rows: 5, food: 0, modes: [mode] });
      element.attach(game);
      await element.updateComplete;
      frame(10);
      element.present(game.step());
      await element.updateComplete;
      frame(500);
      expectFreshPaint(element, hook);
    });
