import type { SnakeGame } from '@snake/element';
import { needs, sendKeys } from '@snake/tooling/commands';
import { expect } from 'chai';
import hotkeys from 'hotkeys-js';
import { press, render, settle, still, useFakeClock } from './visitor.js';

beforeEach(useFakeClock);

describe('a game on a page with hotkeys-js', () => {
  let element: SnakeGame;
  let fired: string[];

  beforeEach(async () => {
    fired = [];
    hotkeys('up, left, s, space, g, ctrl+up', { keyup: true }, ({ type }, { key }) => {
      fired.push(`${key} ${type}`);
    });
    element = await render(`<snake-game ${still}></snake-game><p style="height: 400vh"></p>`);
    element.focus();
  });
  afterEach(() => hotkeys.unbind());

  it('fires no hotkey with the keys that it uses, down or up', async () => {
    await press('ArrowUp', 'ArrowLeft', 's', 'Space');
    expect([fired, element.game.status]).to.eql([[], 'paused']);
  });

  it('lets other keys through in play', async () => {
    await press('ArrowUp', 'g');
    expect(fired).to.eql(['g keydown', 'g keyup']);
  });

  it('lets its own keys through with a modifier', async function () {
    needs(this, 'heldKeys');
    await sendKeys({ down: 'Control' });
    await press('ArrowUp');
    await sendKeys({ up: 'Control' });
    expect([fired[0], element.game.status]).to.eql(['ctrl+up keydown', 'ready']);
  });

  for (const [when, leave] of Object.entries({
    'it has lost the focus': () => element.blur(),
    'it is out of sight': () => scrollTo(0, 1200),
  })) {
    it(`gives its keys back once ${when}`, async () => {
      await press('ArrowUp', 's');
      leave();
      await settle();
      await press('s');
      expect([fired, element.game.status]).to.eql([['s keydown', 's keyup'], 'paused']);
    });
  }
});
