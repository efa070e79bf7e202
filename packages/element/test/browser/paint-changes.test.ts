import { expect } from 'chai';
import { directions, type Edit } from '@snake/core';
import type { SnakeGame } from '@snake/element';
import {
  clearStage,
  countCalls,
  drawInSoftware,
  everything,
  expectFreshPaint,
  holdFrames,
  seededRandom,
  stage,
  themeNames,
} from './paint-stage.js';

const looks = [
  ...themeNames.map((theme) => ({ theme })),
  { headSprite: '🐸', bodySprite: '🍀', foodSprite: '🐞' },
  { style: '--snake-board: #0a04; --snake-body: #00f8' },
];

/** Steers at random, mostly safely, and now and then edits the game. */
function meddle(element: SnakeGame, random: (below: number) => number): void {
  const { game } = element;
  for (const player of game.snakes.keys()) {
    const moves = random(60) ? game.safeMoves(player) : directions;
    if (moves.length) element.turn(moves[random(moves.length)], player);
  }
  if (!random(50)) element.edit({ type: 'add-wall' });
  if (!random(25)) element.edit({ type: 'grow', by: random(2) ? 4 : -2 });
  if (!random(50)) element.edit({ type: 'add-food' });
  if (!random(50)) element.edit({ type: 'reverse' });
  if (!random(50) && game.food[0]) element.edit({ type: 'remove-food', cell: game.food[0] });
}

describe('painting only what changed', () => {
  for (const look of looks) {
    for (const motion of ['smooth', 'step']) {
      it(`gives the pixels of a full repaint: ${Object.values(look).join(' ')}, ${motion}`, async () => {
        drawInSoftware();
        const element = await stage({ ...look, motion, rules: everything }, 290);
        const frame = holdFrames();
        const random = seededRandom();
        const seen = new Set<string>();
        let comparisons = 0;

        for (let round = 0, ticks = 0; ticks < 200; round++) {
          Object.assign(element, { seed: round, players: [1, 4, 2][round % 3] });
          element.restart();
          const { game } = element;
          while (!game.result && ticks < 200) {
            const { tick } = game;
            meddle(element, random);
            if (motion === 'step') {
              element.step();
              frame(200);
            }
            while (game.tick === tick && !game.result) frame(10 + random(120));
            ticks += game.tick - tick;

            if (!game.result && random(4)) continue;
            await element.updateComplete;
            expectFreshPaint(element, `round ${round}, tick ${game.tick}`);
            comparisons++;
          }
          if (game.snakes.some(({ eaten }) => eaten)) seen.add('meal');
          if (game.edits) seen.add('edit');
        }
        expect(comparisons).to.be.above(25);
        expect([...seen]).to.have.members(['meal', 'edit']);
      });
    }
  }

  /** How many rectangles are filled in ten ticks of gliding. */
  async function work(rules: object, growth: number, edits: Edit[] = []): Promise<number> {
    const start = [{ x: 4, y: 0, direction: 'right' }];
    const element = await stage({ rules: { cols: 200, rows: 200, length: 5, start, ...rules } });
    const frame = holdFrames();
    const steer = () => {
      const { x, y } = element.game.snakes[0].head;
      element.turn(x === (y % 2 ? 0 : 199) ? 'down' : y % 2 ? 'left' : 'right');
    };
    if (growth) element.edit({ type: 'grow', by: growth });
    for (let tick = 0; tick < growth + 20; tick++) {
      steer();
      element.step();
    }
    frame(1000);

    const fills = countCalls(CanvasRenderingContext2D.prototype, 'fillRect');
    for (const edit of edits) element.edit(edit);
    for (let each = 0; each < 50; each++) frame(25);
    expect(element.game.status).to.equal('playing');
    expect(element.game.snakes[0].length).to.equal(5 + growth);
    clearStage();
    return fills.calls;
  }

  it('does as little for a 5,000-cell snake, or among 500 foods, as for a 5-cell snake', async () => {
    const short = await work({ food: 0 }, 0);
    expect(short).to.be.within(50, 750);
    expect(await work({ food: 0 }, 4995)).to.be.at.most(short * 1.3);
    const foodKinds = [{ kind: 'apple', grow: 0 }];
    expect(await work({ food: 500, foodKinds }, 0)).to.be.at.most(short * 1.3);
  });

  it('repaints a few cells for an edit, however long the snake', async () => {
    const edits: Edit[] = [
      { type: 'add-wall', cell: { x: 9, y: 150 } },
      { type: 'grow', by: -3 },
      { type: 'grow', by: 3 },
      { type: 'score', by: 1 },
    ];
    expect(await work({ food: 0 }, 2000, edits)).to.be.below(750);
  });
});
