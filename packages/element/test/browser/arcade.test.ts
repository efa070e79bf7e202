import { emulateMedia, needs, setCoarsePointer, setViewport, touch } from '@snake/tooling/commands';
import { expect } from 'chai';
import type { SnakeGame } from '../../src/index.js';
import { themes } from '../../src/theme/themes.js';
import { buttonOf, choose, modesOf, nameOf } from '../arcade/patron.js';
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
  scrollingEnds,
  stub,
  swipe,
  textOf,
  until,
  useFakeClock,
  wait,
  watchClocks,
} from './player.js';

beforeEach(useFakeClock);

const focusedName = ({ shadowRoot }: SnakeGame) => nameOf(shadowRoot!.activeElement!);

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
  it('works by keys, and Escape closes it', async () => {
    const element = await mount('menu speed="0.1"');
    element.focus();
    await press('Tab', 'Tab', 'Tab', 'Enter');
    await until(() => focusedName(element) === 'Modes');
    await press('Tab', 'ArrowRight', 'ArrowRight', 'Space');
    expect([focusedName(element), modesOf(element)]).to.eql(['Zen', ['zen']]);
    for (let i = 0; i < 30 && focusedName(element) !== 'Play'; i++) await press('ArrowDown');
    expect([focusedName(element), element.game.status]).to.eql(['Play', 'ready']);
    await press('Escape');
    await until(() => focusedName(element) === 'Menu');
    await press('ArrowUp', 'Space');
    expect(element.game.status).to.equal('paused');
  });

  it('opens at Escape on the paused card, and then leaves Escape to the page', async () => {
    const element = await mount('menu speed="0.1"');
    const heard: boolean[] = [];
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && heard.push(true), {
      signal: AbortSignal.timeout(20_000),
    });
    element.focus();
    await press('Space', 'Space');
    const seen = [];
    for (let i = 0; i < 3; i++) {
      await press('Escape');
      await frames();
      seen.push([!!find(element, '.layer'), heard.length]);
    }
    expect(seen).to.eql([
      [true, 0],
      [false, 0],
      [false, 1],
    ]);
    expect(element.game.status).to.equal('paused');
  });

  it('opens over a game of sprint that lost the focus, and leaves it paused', async () => {
    const element = await render(
      '<input><snake-game menu preset="sprint" speed="0.1"></snake-game>',
    );
    element.focus();
    await press('Space');
    await click(document.querySelector('input')!);
    await click(buttonOf(element, 'Menu'));
    await frames();
    expect([element.game.status, !!find(element, '.layer')]).to.eql(['paused', true]);
  });

  it('takes the arrows as soon as it is open, even just after a crash', async () => {
    const element = await ended('menu');
    await wait(550);
    await choose(element, 'Menu');
    await press('ArrowRight');
    expect(focusedName(element)).to.equal('Speed');
  });

  it('leaves play one arrow away after a click on Done', async () => {
    const element = await mount('menu speed="0.1"');
    await click(buttonOf(element, 'Menu'));
    await wait(500);
    await click(buttonOf(element, 'Zen'));
    await click(buttonOf(element, 'Done'));
    await press('ArrowUp');
    expect([element.game.status, modesOf(element)]).to.eql(['playing', ['zen']]);
  });

  it('works by gamepad, as does each button of each card', async () => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    stub(navigator, 'getGamepads', () => [{ index: 0, axes: [0, 0], buttons }]);
    const [A, B, START, DOWN, RIGHT] = [0, 1, 9, 13, 15];
    async function push(...all: number[]) {
      for (const button of all) {
        for (const pressed of [true, false]) {
          buttons[button].pressed = pressed;
          await frames(2);
        }
      }
    }
    async function goRound(count: number) {
      const names = [];
      while (names.length < count) names.push((await push(RIGHT), focusedName(element)));
      return names;
    }
    const element = await mount('menu="mode" share grid-size="8" speed="50" style="width: 260px"');
    element.focus();
    await frames();
    await push(RIGHT, A, DOWN, DOWN, DOWN, A);
    expect(modesOf(element)).to.eql(['zen']);
    await push(B, START, START);
    expect(await goRound(4)).to.eql(['Menu', 'Rules', 'Share', 'Resume']);
    await push(RIGHT, RIGHT, A);
    expect(textOf(element, '.layer')).to.include('Nothing can hurt you');
    await push(B, B, DOWN, A, START);
    await until(() => element.game.result);
    await wait(1000);
    expect([modesOf(element), await goRound(3)]).to.eql([[], ['Menu', 'Share', 'Play again']]);
    await push(A);
    expect(element.game.tick).to.be.below(4);
  });

  it('scrolls under a finger, and picks at a tap', async function () {
    needs(this, 'touch', 'coarsePointer');
    await setViewport({ width: 320, height: 568 });
    await setCoarsePointer(true);
    const element = await render(
      '<snake-game menu speed="0.1"></snake-game><p style="height: 400vh"></p>',
    );
    await tap(buttonOf(element, 'Menu'));
    await wait(500);
    await tap(buttonOf(element, 'Zen'));
    await swipe(pointOf(find(element, '.content')), [0, -120]);
    await scrollingEnds(find(element, '.content'));
    expect([find(element, '.content').scrollTop > 60, scrollY]).to.eql([true, 0]);
    await tap(buttonOf(element, 'Play'));
    expect([element.game.status, modesOf(element)]).to.eql(['playing', ['zen']]);
  });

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
      await choose(element, 'Fast', 'Done');
      await expectNoViolations(element);
    });
  }

  it('in any section, and in the rules, at 320 px', async () => {
    const element = await render('<div style="width:320px"><snake-game menu mode="keys"></div>');
    await expectNoViolations(element);
    for (const name of ['Modes', 'Board size', 'Theme', 'Daily challenge', 'Done', 'Rules']) {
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
