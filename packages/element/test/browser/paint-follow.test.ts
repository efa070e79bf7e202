import { expect } from 'chai';
import { createGame, directions, encodeReplay, restoreGame, type Game } from '@snake/core';
import {
  canvasOf,
  changedCells,
  countCalls,
  drawInSoftware,
  everything,
  expectFreshPaint,
  holdFrames,
  pixels,
  seededRandom,
  share,
  stage,
  themeColor,
} from './paint-stage.js';
import { find } from './player.js';

/** Plays a tick at random, mostly safely, and now and then edits the game first. */
function wander(game: Game, random: (below: number) => number) {
  for (const player of game.snakes.keys()) {
    const moves = random(60) ? game.safeMoves(player) : directions;
    if (moves.length) game.turn(moves[random(moves.length)], player);
  }
  if (!random(40)) game.edit({ type: 'add-wall' });
  if (!random(40)) game.edit({ type: 'reverse' });
  if (!random(15)) game.edit({ type: 'grow', by: random(3) ? 4 : -2 });
  return game.step();
}

describe('an attached game that is rolled back', () => {
  for (const [theme, motion, players] of [
    ['light', 'smooth', 3],
    ['light', 'step', 1],
    ['ladder', 'smooth', 1],
    ['ladder', 'step', 3],
  ] as const)
    it(`has the pixels of a fresh paint: ${theme}, ${motion}, ${players} players`, async () => {
      drawInSoftware();
      const element = await stage({ theme, motion, style: '--snake-growth: red' }, 290);
      const frame = holdFrames();
      const random = seededRandom();
      const newGame = (seed: number) => createGame({ ...everything, players, seed });
      let game = newGame(0);
      let past = [game.clone()];
      for (let round = 0; round < 150; round++) {
        if (game.result && random(2)) past = [(game = newGame(round)).clone()];
        else if (!random(3)) game = past.at(-1 - random(Math.min(past.length, 4)))!.clone();
        else if (!random(20)) game = restoreGame(game.snapshot());
        element.attach(game);
        if (!random(3)) frame(20);
        let events;
        for (let ticks = random(4); ticks--; past.push(game.clone())) events = wander(game, random);
        element.present(events);
        await element.updateComplete;
        frame(10 + random(150));
        expectFreshPaint(element, `round ${round}`);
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

  it('looks, on every frame, as if it had never been copied', async () => {
    drawInSoftware();
    const [plain, copied] = [await stage({}, 290), await stage({}, 290)];
    const frame = holdFrames();
    const random = seededRandom();
    const game = createGame({ ...everything, players: 2, seed: 1 });
    plain.attach(game);
    copied.attach(game.clone());
    await copied.updateComplete;
    while (!game.result) {
      const events = wander(game, random);
      plain.present(events);
      copied.attach(game.clone());
      copied.present(events);
      await copied.updateComplete;
      for (const ms of [70, 130]) {
        frame(ms);
        expect(changedCells(pixels(plain), pixels(copied), 12), `tick ${game.tick}`).to.eql([]);
      }
    }
    expect(game.snakes[0].eaten + game.snakes[1].eaten).to.be.above(0);
  });
});

describe('the cost of an attached game', () => {
  const { prototype } = CanvasRenderingContext2D;

  /** Shows a long snake on a large board, a few ticks into its game. */
  async function attached() {
    const element = await stage({ motion: 'step' }, 590);
    const frame = holdFrames();
    const game = createGame({ cols: 100, rows: 100, length: 40, food: 50, seed: 1 });
    const present = async (shown: Game, events?: ReturnType<Game['step']>) => {
      element.attach(shown);
      element.present(events);
      await element.updateComplete;
      frame(125);
    };
    for (let tick = 0; tick < 3; tick++) await present(game, game.step());
    return { element, game, present };
  }

  it('is nothing while the page presents it unchanged, and a few cells for a tick', async () => {
    const { game, present } = await attached();
    const fills = countCalls(prototype, 'fillRect');
    for (let each = 0; each < 5; each++) await present(game, []);
    expect(fills.calls).to.equal(0);
    await present(game, game.step());
    expect(fills.calls).to.be.within(1, 25);
  });

  it('is, for a new copy, no new canvas, colours or cached pictures', async () => {
    const { element, game, present } = await attached();
    let setUps = 0;
    const resizes = new MutationObserver(() => setUps++);
    resizes.observe(canvasOf(element), { attributes: true });
    const before = pixels(element);
    const counts = [countCalls(window, 'getComputedStyle'), countCalls(prototype, 'createPattern')];
    await present(game.clone());
    expect([setUps, ...counts.map(({ calls }) => calls)]).to.deep.equal([0, 0, 0]);
    expect(changedCells(before, pixels(element), 100)).to.deep.equal([]);
  });
});

describe('a replay with edits', () => {
  it('has the pixels of a fresh paint through its ticks and seeks', async () => {
    drawInSoftware();
    const random = seededRandom();
    const game = createGame({ cols: 12, rows: 12, wrap: true, seed: 1 });
    while (!game.result && game.tick < 200) {
      if (!random(8)) game.edit({ type: random(2) ? 'add-wall' : 'add-food' });
      game.turn(game.safeMoves()[0] ?? 'up');
      game.step();
    }
    expect(game.tick).to.be.above(30);
    const element = await stage({ replay: encodeReplay(game), motion: 'step' }, 290);
    const bar = find(element, 'input') as HTMLInputElement;
    for (let round = 0; round < 100; round++) {
      const { tick } = element.game;
      if (random(2) && tick < game.tick) {
        element.start();
        element.resume();
        element.step();
        expect(element.game.tick).to.equal(tick + 1);
      } else {
        bar.valueAsNumber = random(2) ? tick + 1 : random(game.tick);
        bar.dispatchEvent(new Event('input'));
      }
      await element.updateComplete;
      expectFreshPaint(element, `round ${round}`);
    }
  });
});
