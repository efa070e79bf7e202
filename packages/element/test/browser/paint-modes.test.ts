import { expect } from 'chai';
import { createGame, defineMode, directions, type Game, type GameOptions } from '@snake/core';
import { registerMode, type Look } from '@snake/element';
import {
  changedCells,
  colorAt,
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
import { details } from './player.js';

/** Does, at random, all that a mode can do. */
const chaos = (twin: boolean) =>
  defineMode({
    name: 'chaos',
    version: 1,
    twin,
    tiles: { rock: { solid: true }, ice: { solid: true }, mud: {} },
    steer({ game, random, edit }, player) {
      if (!random(60)) edit({ type: 'reverse', player });
      return player < game.options.players ? undefined : directions[random(4)];
    },
    judge({ game }, { to, reason }) {
      if (reason) return game.tick % 3 || game.tileAt(to.x, to.y) !== 'ice' ? 'pass' : 'enter';
      return game.tick % 17 ? undefined : { to: { x: game.tick % 12, y: 4 } };
    },
    afterTick({ game, random, edit, freeCell }) {
      const cell = { x: 2 + random(8), y: random(9) };
      const player = random(game.snakes.length);
      const tile = (['rock', 'ice', 'mud', null, null, null] as const)[random(6)];
      edit({ type: 'set-tile', cell, tile });
      if (!random(25)) edit({ type: 'reverse', player });
      if (!random(12)) edit({ type: 'grow', player, by: random(7) - 2 });
      if (!random(40)) edit({ type: 'add-wall' });
      if (!random(90)) edit({ type: 'kill', player, reason: 'chaos' });
      const from = game.food[random(3)];
      const to = from && freeCell(({ x, y }) => Math.hypot(x - from.x, y - from.y) < 3);
      if (to) edit({ type: 'move-food', from: { x: from.x, y: from.y }, to });
    },
  });

async function attached(options: GameOptions, properties: object = {}) {
  const element = await stage(properties, 290);
  const game = createGame({ seed: 1, food: 0, tickMs: 1000, ...options });
  game.start();
  element.attach(game);
  await element.updateComplete;
  const frame = holdFrames();
  const tick = (ms = 1000) => {
    element.present(game.step());
    frame(ms);
  };
  frame(1000);
  const covered = (color: string, x: number, y: number) =>
    share(pixels(element, { x, y }), themeColor(element, color));
  return { element, game, frame, tick, covered };
}

const lane = '........\n...>....\n........\n........';

describe('painting a game with modes', () => {
  for (const [theme, motion] of [
    ['light', 'smooth'],
    ['light', 'step'],
    ['neon', 'smooth'],
    ['lcd', 'smooth'],
  ]) {
    it(`gives the pixels of a full repaint, through rollbacks: ${theme}, ${motion}`, async () => {
      drawInSoftware();
      const element = await stage({ theme, motion }, 290);
      const frame = holdFrames();
      const random = seededRandom();
      let comparisons = 0;
      for (let seed = 0; comparisons < 80; seed++) {
        const modes = [chaos(seed % 3 === 1)];
        const rules = { ...everything, wrap: seed % 2 > 0, players: seed % 3 ? 1 : 2 };
        let game: Game = createGame({ ...rules, seed, modes });
        let past = game.clone();
        element.attach(game);
        await element.updateComplete;
        while (!game.result && game.tick < 120) {
          if (!random(12)) element.attach((game = past.clone()));
          if (!random(3)) past = game.clone();
          if (!random(30)) game.edit({ type: 'set-tile', cell: { x: 5, y: 5 }, tile: 'mud' });
          if (!random(30)) game.edit({ type: 'reverse' });
          if (!random(20)) game.step();
          game.turn(directions[random(4)], random(rules.players));
          element.present(game.step());
          for (let frames = random(3); frames--;) frame(20 + random(60));
          if (random(5) && !game.result) continue;
          frame(20 + random(200));
          await element.updateComplete;
          expectFreshPaint(element, `seed ${seed}, tick ${game.tick}`);
          comparisons++;
        }
      }
    });
  }

  it('looks at a few cells on a tick that changes solid tiles, even after a host edit', async () => {
    const paver = defineMode({
      name: 'paver',
      version: 1,
      tiles: { slab: { solid: true } },
      afterTick({ game, edit }) {
        edit({ type: 'set-tile', cell: { x: game.tick, y: 0 }, tile: 'slab' });
      },
    });
    const { game, tick } = await attached({ cols: 100, rows: 100, modes: [paver] });
    game.edit({ type: 'score', by: 1 });
    tick();
    const looks = countCalls(Object.getPrototypeOf(game), 'cellAt');
    for (let each = 0; each < 10; each++) tick();
    expect(looks.calls).to.be.within(10, 500);
  });

  it('tells tiles apart by shape, and draws them under food and snakes', async () => {
    const tiles = { rock: { solid: true }, mud: {} };
    const modes = [{ name: 'ground', version: 1, tiles }];
    const { element, game, tick, covered } = await attached({ map: lane, modes }, { theme: 'lcd' });
    game.edit({ type: 'set-tile', cell: { x: 0, y: 3 }, tile: 'rock' });
    game.edit({ type: 'set-tile', cell: { x: 1, y: 3 }, tile: 'mud' });
    tick();
    expect(covered('wall', 0, 3)).to.be.above(0.6);
    expect(covered('wall', 1, 3)).to.be.within(0.1, 0.35);

    element.theme = 'light';
    await element.updateComplete;
    game.edit({ type: 'add-food', cell: { x: 7, y: 3 } });
    for (const cell of [game.food[0], game.snakes[0].head])
      game.edit({ type: 'set-tile', cell: { x: cell.x, y: cell.y }, tile: 'rock' });
    tick();
    expect(colorAt(element, { x: 7, y: 3 })).to.deep.equal(themeColor(element, 'food'));
    expect(colorAt(element, { x: 4, y: 1 })).to.deep.equal(themeColor(element, 'body'));
    expect(covered('portal', 4, 1)).to.be.above(0);
  });

  it("draws a twin in its player's colour", async () => {
    const modes = [{ name: 'twins', version: 1, twin: true }];
    const { element, game } = await attached({ cols: 12, rows: 12, modes });
    expect(colorAt(element, game.snakes[1].segment(1)!)).to.deep.equal(themeColor(element, 'body'));
  });

  it('draws a mirrored twin in a colour that no player has', async () => {
    const modes = [{ name: 'twins', version: 1, twin: 'mirrored' }];
    const { element, game } = await attached({ cols: 12, rows: 12, players: 2, modes });
    const colors = ['body', 'body-2', 'body-3', 'body-4'].map((name) => themeColor(element, name));
    // A marking lies in the middle of each segment, but not of a head.
    expect(game.snakes.map(({ head }) => colorAt(element, head))).to.deep.equal(colors);
  });

  it('keeps a waiting snake still', async () => {
    const modes = [defineMode({ name: 'calm', version: 1, judge: () => 'pass' })];
    const { element, frame, tick } = await attached({ map: '.....\n...>.\n.....', modes });
    tick();
    const before = pixels(element);
    tick(100);
    expect(changedCells(before, pixels(element), 5)).to.deep.equal([]);
    frame(500);
    expect(changedCells(before, pixels(element), 5)).to.deep.equal([]);
  });

  for (const isCopied of [false, true])
    it(`glides a food that a mode moves to the next cell${isCopied ? ', in a new copy' : ''}`, async () => {
      const drift = defineMode({
        name: 'drift',
        version: 1,
        afterTick({ game, edit }) {
          for (const { x, y } of game.food)
            edit({ type: 'move-food', from: { x, y }, to: { x: x + 1, y } });
        },
      });
      const { element, game, frame, covered } = await attached({ map: lane, modes: [drift] });
      game.edit({ type: 'add-food', cell: { x: 1, y: 3 } });
      element.present();
      frame(10);
      const next = isCopied ? game.clone() : game;
      const events = next.step();
      element.attach(next);
      element.present(events);
      frame(500);
      expect(covered('food', 1, 3)).to.be.above(0.1);
      expect(covered('food', 2, 3)).to.be.above(0.1);
      frame(500);
      expect(covered('food', 1, 3)).to.equal(0);
    });
});

describe("painting a mode's look", () => {
  const [red, blue] = [
    [255, 0, 0, 255],
    [0, 0, 255, 255],
  ];
  const fill = (color: string) => (context: CanvasRenderingContext2D) => {
    context.fillStyle = color;
    context.fillRect(-50, -50, 100, 100);
  };
  let count = 0;

  function playWith(look: Look, properties?: object) {
    const mode = defineMode({
      name: `look-${++count}`,
      version: 1,
      tiles: { mud: {} },
      state: () => ({ ticks: 0 }),
      setup: ({ edit }) => void edit({ type: 'set-tile', cell: { x: 0, y: 3 }, tile: 'mud' }),
      afterTick: ({ state, emit }) => emit('splash', ++state.ticks),
    });
    registerMode(mode, look);
    return attached({ map: lane, modes: [mode] }, properties);
  }

  it("uses its sprites, unless the page's have the same name", async () => {
    const { element, frame } = await playWith({ sprites: { mud: fill('red') } });
    expect(colorAt(element, { x: 0, y: 3 })).to.deep.equal(red);
    element.sprites = { mud: fill('blue') };
    await element.updateComplete;
    frame(10);
    expect(colorAt(element, { x: 0, y: 3 })).to.deep.equal(blue);
  });

  it('draws under and over the snake', async () => {
    const over = (context, { at }) => at({ x: 3, y: 1 }, () => fill('blue')(context));
    const { element } = await playWith({ draw: { under: fill('red'), over } });
    const colors = [7, 3, 2].map((x) => colorAt(element, { x, y: 1 }));
    expect(colors).to.deep.equal([red, blue, themeColor(element, 'body')]);
  });

  it('gives `draw` the state, the gliding head and what was just emitted', async () => {
    let view;
    const { tick, frame } = await playWith({ draw: (_, given) => (view = given) });
    tick(200);
    expect(view.state).to.deep.equal({ ticks: 1 });
    expect(view.heads[0].x).to.be.closeTo(3.2, 0.01);
    expect(view.effects).to.have.length(1);
    expect(view.effects[0]).to.include({ name: 'splash', data: 1, age: 0.5 });
    frame(300);
    expect(view.effects).to.deep.equal([]);
  });

  it('reports a function that throws once, and plays on without it', async () => {
    const draw = () => {
      throw new Error('spilt');
    };
    const { element, tick } = await playWith({ draw });
    tick();
    tick();
    expect(details('error').map(({ message }) => message)).to.deep.equal([
      '<snake-game> mode: draw is ignored: it threw Error: spilt',
    ]);
    expect(colorAt(element, { x: 4, y: 1 })).to.deep.equal(themeColor(element, 'body'));
  });
});
