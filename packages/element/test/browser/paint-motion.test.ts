import { expect } from 'chai';
import { emulateMedia, needs } from '@snake/tooling/commands';
import {
  changedCells,
  colorAt,
  holdFrames,
  pixels,
  share,
  stage,
  themeColor,
} from './paint-stage.js';

async function play(map: string, properties: object = {}, rules: object = {}) {
  const element = await stage({ rules: { map, food: 0, tickMs: 1000, ...rules }, ...properties });
  const frame = holdFrames();
  const body = themeColor(element, 'body');
  const covered = (x: number, y: number) => share(pixels(element, { x, y }), body);
  element.start();
  return { element, frame, covered };
}

const lane = '........\n...>....\n........\n........';

describe('motion', () => {
  it('glides the head into its cell and the tail out of its own', async () => {
    const { frame, covered } = await play(lane);
    frame(1000);
    const heads = [];
    const tails = [];
    for (let step = 0; step < 3; step++) {
      frame(200);
      heads.push(covered(4, 1));
      tails.push(covered(1, 1));
    }
    expect(heads[0]).to.be.above(0).and.below(heads[1]);
    expect(heads[1]).to.be.below(heads[2]);
    expect(tails[0]).to.be.above(tails[1]);
    expect(tails[1]).to.be.above(tails[2]);
  });

  it('draws nothing of a rival in a cell that its head has not reached', async () => {
    const rules = { players: 2, cols: 12, rows: 12, food: 0, tickMs: 1000 };
    const element = await stage({ rules, theme: 'neon' });
    const frame = holdFrames();
    element.start();
    frame(1000);
    frame(50);
    const ahead = pixels(element, element.game.snakes[1].head);
    expect(share(ahead, themeColor(element, 'eye'))).to.equal(0);
  });

  it('does not jump from the end of one move to the start of a turn', async () => {
    const { element, frame } = await play(lane);
    frame(1000);
    frame(998);
    const before = pixels(element).data;
    element.turn('down');
    frame(2);
    expect(element.game.snakes[0].head).to.deep.equal({ x: 4, y: 2 });
    const jumps = pixels(element).data.filter((value, i) => Math.abs(value - before[i]) > 100);
    // A few edge pixels may flip. A head that snapped round would change thousands.
    expect(jumps.length).to.be.below(30);
  });

  it('rounds a bend and tapers the tail', async () => {
    const { element, covered } = await play(
      '........\n.....>..\n........\n........',
      {},
      { length: 6 },
    );
    element.turn('down');
    element.step();
    expect(covered(1, 1)).to.be.below(covered(2, 1));
    expect(covered(2, 1)).to.be.below(covered(4, 1));
    // A square corner would cover as much as a straight stretch; a quarter ring covers π/4 of that.
    expect(covered(5, 1) / covered(4, 1)).to.be.closeTo(Math.PI / 4, 0.08);
  });

  for (const theme of ['light', 'ladder']) {
    for (const [what, map, near, far] of [
      ['a wrapped edge', '.........\n........>\n.........', 8, 0],
      ['a portal', '.........\n>1.....1.\n.........', 0, 8],
    ] as const) {
      it(`draws a ${theme} snake at both ends of ${what}, never between`, async () => {
        const { element, frame, covered } = await play(map, { theme }, { wrap: true, length: 1 });
        const before = pixels(element);
        frame(1000);
        frame(500);
        expect(covered(near, 1)).to.be.above(0.1);
        expect(covered(far, 1)).to.be.above(0.1);
        expect(changedCells(before, pixels(element), 9)).to.deep.equal(['0,1', '8,1']);
      });
    }
  }

  it('keeps a fruit in sight until the head is over it, then scatters crumbs that clear', async () => {
    const { element, frame } = await play(lane);
    const red = () => share(pixels(element), themeColor(element, 'food'));
    element.edit({ type: 'add-food', cell: { x: 4, y: 1 } });
    frame(1000);
    expect(element.game.score).to.equal(1);
    expect(colorAt(element, { x: 4, y: 1 })).to.deep.equal(themeColor(element, 'food'));
    frame(250);
    expect(share(pixels(element, { x: 5, y: 1 }), themeColor(element, 'food'))).to.be.above(0);
    frame(750);
    expect(red()).to.equal(0);
  });

  it('acts out a crash, and then stands still', async () => {
    const { element, frame } = await play('.....\n..>.#\n.....');
    frame(1000);
    frame(1000);
    expect(element.game.status).to.equal('over');
    frame(100);
    const during = pixels(element);
    frame(400);
    const after = pixels(element);
    expect(changedCells(during, after, 5)).to.include('4,1');
    frame(100);
    expect(changedCells(after, pixels(element), 5)).to.deep.equal([]);
  });

  async function expectWholeMoves(properties: object) {
    const { element, frame } = await play(lane, properties);
    element.edit({ type: 'add-food', cell: { x: 4, y: 1 } });
    element.step();
    const moved = pixels(element);
    frame(250);
    expect(changedCells(moved, pixels(element), 8)).to.deep.equal([]);
    expect(share(moved, themeColor(element, 'food'))).to.equal(0);
  }

  it('has no glide and no crumbs with motion="step"', () => expectWholeMoves({ motion: 'step' }));

  it('has none for a person who prefers reduced motion', async function () {
    needs(this, 'media');
    await emulateMedia({ reducedMotion: 'reduce' });
    await expectWholeMoves({});
  });
});
