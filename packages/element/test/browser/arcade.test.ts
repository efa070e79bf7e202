import { emulateMedia, needs, setCoarsePointer, setViewport, touch } from '@snake/tooling/commands';
import { expect } from 'chai';
import type { SnakeGame } from '../../src/index.js';
import { themes } from '../../src/theme/themes.js';
import { buttonOf, choose, modesOf } from '../arcade/patron.js';
import { expectNoViolations } from './axe.js';
import {
  click,
  corridor,
  find,
  frames,
  mount,
  pointOf,
  press,
  recordGame,
  render,
  stub,
  textOf,
  until,
  useFakeClock,
  wait,
  watchClocks,
} from './player.js';

beforeEach(useFakeClock);

const focusedName = ({ shadowRoot }: SnakeGame) =>
  shadowRoot!.activeElement!.getAttribute('aria-label') ??
  shadowRoot!.activeElement!.textContent.trim();

async function tap(target: Element): Promise<void> {
  await touch.tap(...pointOf(target));
  await frames();
}

/** Plays the corridor, which sets a record. */
async function ended(attributes: string): Promise<SnakeGame> {
  const element = await mount(`${corridor} speed="50" ${attributes}`);
  element.focus();
  element.start();
  await until(() => element.game.result);
  return element;
}

describe('the menu', () => {
  it('works by keys', async () => {
    const element = await mount('menu speed="0.1"');
    element.focus();
    await press('Tab');
    expect(focusedName(element)).to.equal('Play');
    await press('Tab', 'Tab', 'ArrowRight', 'Space');
    expect([focusedName(element), modesOf(element)]).to.eql(['Warp', ['warp']]);
    while (find(element, '.options').matches(':focus-within')) await press('ArrowDown');
    await press('ArrowRight', 'Enter', 'ArrowUp');
    const option = focusedName(element);
    await press('Enter');
    expect(buttonOf(element, option).getAttribute('aria-pressed')).to.equal('true');
    await press('ArrowDown', 'ArrowDown');
    expect([focusedName(element), element.game.status]).to.eql(['Play', 'ready']);
    await press('Enter', 'Space');
    expect(element.game.status).to.equal('paused');
  });

  it('leaves play one arrow away after a click on a choice', async () => {
    const element = await mount('menu speed="0.1"');
    await click(buttonOf(element, 'Walls'));
    expect(element.game.status).to.equal('ready');
    await press('ArrowUp');
    expect([element.game.status, modesOf(element)]).to.eql(['playing', ['walls']]);
  });

  it('works by gamepad, and so does the end card', async () => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    stub(navigator, 'getGamepads', () => [{ index: 0, axes: [0, 0], buttons }]);
    const [A, START, UP, DOWN] = [0, 9, 12, 13];
    async function push(...all: number[]) {
      for (const button of all) {
        for (const pressed of [true, false]) {
          buttons[button].pressed = pressed;
          await frames();
        }
      }
    }
    const element = await mount('menu="mode" grid-size="8" speed="50"');
    element.focus();
    await frames();
    await push(UP, UP, UP, A);
    expect(modesOf(element)).to.eql([focusedName(element).toLowerCase()]);
    await push(A, START);
    await until(() => element.game.result);
    await wait(1000);
    await push(DOWN);
    expect(focusedName(element)).to.equal('Menu');
    await push(A);
    expect(element.game.status).to.equal('ready');
    await push(A);
    expect(element.game.status).not.to.equal('ready');
  });

  for (const [width, height] of [
    [320, 568],
    [667, 320],
  ]) {
    it(`works by touch, and shows whole beside the board, at ${width}x${height}`, async function () {
      needs(this, 'touch', 'coarsePointer');
      await setViewport({ width, height });
      await setCoarsePointer(true);
      const element = await mount('menu speed="0.1"');
      await frames();
      const frame = find(element, '.frame').getBoundingClientRect();
      for (const button of find(element, '.menu').querySelectorAll('button')) {
        const { left, right, top, bottom, width, height } = button.getBoundingClientRect();
        expect(
          Math.min(left - frame.left, frame.right - right, top - frame.top, frame.bottom - bottom),
        ).at.least(0);
        expect(Math.min(width, height)).at.least(36);
      }
      const canvas = find(element, 'canvas');
      expect(canvas.clientHeight).at.least(120);
      expect(
        element.shadowRoot!.elementFromPoint(...pointOf(canvas, 0.95, 0.95))!.closest('.menu'),
      ).to.equal(null);

      for (const name of ['Keys', 'Crates']) await tap(buttonOf(element, name));
      expect(textOf(element, '.about')).to.include('Does not go');
      for (const name of ['Board size', '17×15', 'Play']) await tap(buttonOf(element, name));
      const { status, cols } = element.game;
      expect([status, cols, modesOf(element)]).to.eql(['playing', 17, ['keys']]);
    });
  }

  it('keeps the cells of a board that fills its box', async () => {
    const element = await mount('menu preset="fullpage" speed="0.1" style="height:500px"');
    await frames();
    const { cols, rows, status } = element.game;
    await click(buttonOf(element, 'Play'));
    element.restart();
    await frames();
    expect([status, element.game.cols, element.game.rows]).to.eql(['ready', cols, rows]);
    expect(find(element, 'canvas').clientHeight).to.be.above(400);
  });

  it("keeps Play in view under a page's tall ready slot", async () => {
    const element = await mount('menu', '<p slot="ready" style="height:900px">Welcome</p>');
    const play = buttonOf(element, 'Play');
    expect(element.shadowRoot!.elementFromPoint(...pointOf(play))!.closest('button')).to.equal(
      play,
    );
    expect(element.firstElementChild!.assignedSlot).not.to.equal(null);
  });

  it('runs no frames and no timers when it is left alone', async () => {
    const element = await mount(`menu share ghost`);
    await choose(element, 'Night', 'Wings');
    await wait(700);
    const clocks = watchClocks();
    await wait(300);
    expect([clocks.frames, clocks.timers, element.shadowRoot!.getAnimations()]).to.eql([0, 0, []]);
  });
});

describe('axe-core finds nothing', () => {
  for (const theme of Object.keys(themes)) {
    it(`in the menu and on the end card of the theme ${theme}`, async () => {
      const element = await ended(`menu share ghost theme="${theme}"`);
      await wait(600);
      await expectNoViolations(element);
      await choose(element, 'Menu', 'Speed');
      await expectNoViolations(element);
    });
  }

  it('in any section, at 320 px', async () => {
    const element = await render('<div style="width:320px"><snake-game menu mode="keys"></div>');
    await expectNoViolations(element);
    for (const name of ['Speed', 'Board size', 'Food', 'Theme', 'Opponents', 'Daily challenge']) {
      await choose(element, name);
      await expectNoViolations(element);
    }
  });
});

describe('a ghost', () => {
  /** How opaque the top canvas is at the middle of a cell. */
  function alphaAt(element: SnakeGame, { x, y }): number {
    const canvas = [...element.shadowRoot!.querySelectorAll('canvas')].at(-1)!;
    const side = canvas.width / element.game.cols;
    return canvas.getContext('2d')!.getImageData((x + 0.5) * side, (y + 0.5) * side, 1, 1).data[3];
  }

  it('shows see-through where the run was on that tick', async () => {
    const element = await mount(`ghost="${recordGame().replay}" motion="step"`);
    await frames();
    for (const direction of [
      'up',
      'left',
      'down',
      'right',
      'up',
      'left',
      'down',
      'right',
    ] as const) {
      element.turn(direction);
      element.step();
    }
    element.pause();
    await frames();
    const { game } = recordGame(element.game.tick);
    expect(alphaAt(element, game.snakes[0].body()[1])).to.be.within(60, 140);
    const isFar = ({ x, y }) => game.snakes[0].body().every((cell) => cell.x !== x || cell.y !== y);
    expect(alphaAt(element, element.game.snakes[0].body().find(isFar)!)).to.equal(0);
  });
});

describe('a celebration', () => {
  const moving = (element: SnakeGame) =>
    find(element, '.confetti').getAnimations({ subtree: true });

  it('moves briefly, and is not in the way of Play again', async () => {
    const element = await ended('share');
    const ends = moving(element).map(({ effect }) => effect!.getComputedTiming().endTime as number);
    expect(Math.max(...ends)).to.be.within(500, 3000);
    await wait(600);
    await click(buttonOf(element, 'Play again'));
    expect(find(element, '.confetti')).to.equal(null);
  });

  it('is still under reduced motion', async function () {
    needs(this, 'media');
    await emulateMedia({ reducedMotion: 'reduce' });
    const element = await ended('share');
    expect([moving(element), textOf(element, 'em')]).to.eql([[], 'New best!']);
  });
});
