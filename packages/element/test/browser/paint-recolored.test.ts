import { expect } from 'chai';
import 'darkreader/darkreader.js';
import { changedCells, colorAt, contrast, pixels, stage, until } from './paint-stage.js';
import { find, observersReport } from './player.js';

const { DarkReader } = window as any;
const small = { gridSize: 10, length: 5, food: 0 };

afterEach(() => DarkReader.disable());

describe('under Dark Reader', () => {
  for (const look of [
    { theme: 'dark' },
    { theme: 'light' },
    { theme: 'lcd' },
    { theme: 'light', style: '--snake-board: #fff; --snake-body: #123' },
  ]) {
    it(`the board keeps its colours: ${Object.values(look).join(' ')}`, async () => {
      const element = await stage({ ...small, ...look });
      const text = (game = element) => getComputedStyle(find(game, '.hud')).color;
      const [before, ownText] = [pixels(element), text()];
      DarkReader.enable({});
      await until(() => text() !== ownText);
      const late = await stage({ ...small, ...look });
      await until(() => text(late) !== ownText);
      await observersReport();
      for (const game of [element, late])
        expect(changedCells(before, pixels(game), 10)).to.deep.equal([]);
    });
  }

  it('theme="auto" turns dark with the page', async () => {
    const element = await stage({ ...small, theme: 'auto' });
    const board = () => colorAt(element, { x: 0, y: 0 });
    DarkReader.enable({});
    await until(() => board()[1] < 100);
    expect(contrast(board(), colorAt(element, { x: 4, y: 5 }))).to.be.at.least(3);
  });
});
