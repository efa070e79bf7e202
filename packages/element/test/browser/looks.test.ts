import { expect } from 'chai';
import { createGame, type Cell, type Game, type GameView, type Mode } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import { crates, night } from '@snake/core/modes';
import { emulateMedia, needs } from '@snake/tooling/commands';
import '../../src/arcade/index.js';
import { builtInModes } from '../../src/arcade/looks/index.js';
import {
  colorAt,
  contrast,
  drawInSoftware,
  expectFreshPaint,
  holdFrames,
  pixels,
  share,
  stage,
  themeColor,
} from './paint-stage.js';
import { log, press, textOf } from './player.js';

const survivor = createSurvivor();
const keyFor = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

/** The element's width at which twelve cells are 12 px each. */
const SMALL = 156;

async function show(modes: Mode[], properties: object, width = 290) {
  const element = await stage(properties, width);
  const game = createGame({ seed: 1, cols: 12, rows: 12, tickMs: 100, modes });
  game.start();
  element.attach(game);
  await element.updateComplete;
  const frame = holdFrames();
  const step = () => {
    game.turn(survivor(game, 0) ?? 'up');
    const events = game.step();
    element.present(events);
    return events;
  };
  return { element, game, frame, step };
}

/** The fraction of two cells' pixels in which one is clearly lighter than the other. */
function difference(a: ImageData, b: ImageData): number {
  let count = 0;
  for (let i = 0; i < a.data.length; i += 4)
    if (contrast([...a.data.slice(i, i + 3)], [...b.data.slice(i, i + 3)]) > 1.5) count++;
  return count / (a.width * a.height);
}

/** The mean of a picture's green, from 0 to 1. */
function brightness({ data }: ImageData): number {
  let sum = 0;
  for (let i = 1; i < data.length; i += 4) sum += data[i];
  return sum / 255 / (data.length / 4);
}

/** Pairs of opposite changes in brightness. A fortieth of the mean is a tenth over a quarter of the board. */
function flashesIn(levels: number[]): number {
  const changes = levels.slice(1).map((level, i) => level - levels[i]);
  const ways = changes.filter((change) => Math.abs(change) > 1 / 40).map(Math.sign);
  return ways.filter((way, i) => way !== ways[i - 1]).length / 2;
}

function farCorner({ snakes: [{ head }] }: GameView): Cell {
  return { x: head.x < 6 ? 11 : 0, y: head.y < 6 ? 11 : 0 };
}

describe('the built-in looks', () => {
  for (const [mode, look] of builtInModes) {
    it(`${mode.name} states its rule, and is played with the keys`, async () => {
      const rules = { mode: mode.name, gridSize: 12, speed: 0.1, motion: 'step' };
      const element = await stage(rules, 290);
      expect(textOf(element, '[part~=overlay]')).to.contain(look.rule);
      element.focus();
      await press('Space');
      const { game } = element;
      while (game.score < 3 && !game.result) {
        const way = survivor(game, 0);
        if (way && way !== game.snakes[0].direction) await press(keyFor[way]);
        element.step();
      }
      expect([game.status, log.warnings]).to.deep.equal(['playing', []]);
    });

    it(`${mode.name} leaves no trace of earlier frames`, async () => {
      drawInSoftware();
      const { element, game, frame, step } = await show([mode], {});
      while (game.tick < 90 && !game.result) {
        step();
        frame(40);
        frame(40);
        if (game.tick % 15 === 0) expectFreshPaint(element, `tick ${game.tick}`);
      }
      expect(log.warnings).to.deep.equal([]);
    });

    it(`${mode.name} flashes at most three times a second`, async () => {
      const { element, game, frame, step } = await show([mode], {}, SMALL);
      const levels: number[] = [];
      while (game.tick < 130 && !game.result) {
        step();
        frame(50);
        levels.push(brightness(pixels(element)));
        frame(50);
      }
      for (let tick = 0; tick < levels.length; tick++)
        expect(flashesIn(levels.slice(tick, tick + 11)), `tick ${tick}`).to.be.at.most(3);
    });
  }

  for (const theme of ['light', 'dark', 'lcd', 'neon', 'contrast', 'sprint', 'forced colours']) {
    it(`tell each tile from the floor, food and its mode's others at 12 px: ${theme}`, async function () {
      if (theme === 'forced colours') {
        needs(this, 'media');
        await emulateMedia({ forcedColors: 'active' });
      }
      const properties = { theme: theme === 'forced colours' ? 'light' : theme, motion: 'step' };
      const element = await stage(properties, SMALL);
      const cell = { x: 0, y: 0 };
      for (const [mode] of builtInModes) {
        const game: Game = createGame({ seed: 1, cols: 12, rows: 12, food: 0, modes: [mode] });
        element.attach(game);
        const pictures = new Map<string, ImageData>();
        const photograph = async (name: string) => {
          element.present();
          await element.updateComplete;
          pictures.set(name, pixels(element, cell));
        };
        await photograph('floor');
        for (const { kind } of game.options.foodKinds) {
          game.edit({ type: 'add-food', kind, cell });
          await photograph(kind);
          game.edit({ type: 'remove-food', cell });
        }
        for (const tile of Object.keys(mode.tiles ?? {})) {
          game.edit({ type: 'set-tile', cell, tile });
          await photograph(tile);
        }
        // Night hides the corner, and has no pictures of its own.
        if (mode === night) continue;
        expect(pictures.get('floor')!.width).to.equal(12 * devicePixelRatio);
        for (const [name, picture] of pictures)
          for (const [otherName, other] of pictures)
            if (name < otherName)
              expect(difference(picture, other), `${name}, ${otherName}`).to.be.above(0.06);
      }
    });
  }

  it('night hides what is far from the head and the food, until the game ends', async () => {
    const { element, game, frame } = await show([night], {});
    const cell = farCorner(game);
    const isLit = (at: Cell) => contrast(colorAt(element, at), [0, 0, 0]) > 2;
    frame(100);
    expect([game.snakes[0].head, game.food[0], cell].map(isLit)).to.deep.equal([true, true, false]);
    game.edit({ type: 'kill', reason: 'wall' });
    element.present(game.step());
    frame(600);
    expect(isLit(cell)).to.equal(true);
  });

  it('night lights the far side of an edge that wraps', async () => {
    const map = `${'.'.repeat(19)}>\n${'.'.repeat(20)}`;
    const element = await stage({ mode: 'night', map, wrap: true, food: 0 });
    const isLit = (x: number) => contrast(colorAt(element, { x, y: 1 }), [0, 0, 0]) > 2;
    expect([2, 9].map(isLit)).to.deep.equal([true, false]);
  });

  it('a crate hides its food, and glides when it is pushed', async () => {
    const { element, game, frame, step } = await show([crates], {});
    const covered = (color: string, cell: Cell) =>
      share(pixels(element, cell), themeColor(element, color));
    let names: string[] = [];
    let from: Cell = game.food[0];
    while (names.join() !== 'push') {
      frame(600);
      from = game.food[0];
      names = step().flatMap((event) => (event.type === 'mode' ? event.name : []));
    }
    frame(30);
    const early = covered('bonus', game.food[0]);
    expect(covered('bonus', from)).to.be.above(0.1);
    frame(600);
    expect(covered('bonus', game.food[0])).to.be.above(2 * early);
    expect(covered('food', game.food[0])).to.equal(0);
  });
});
