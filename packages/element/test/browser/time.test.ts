import { emulateMedia, needs } from '@snake/tooling/commands';
import { expect } from 'chai';
import {
  corridor,
  endless,
  eventTypes,
  find,
  frames,
  mount,
  render,
  setTabHidden,
  stall,
  stepToEnd,
  stub,
  until,
  useFakeClock,
  wait,
  watchClocks,
} from './player.js';

const farBelow = (attributes: string) =>
  render(`<div style="height: 300vh"></div><snake-game ${attributes}></snake-game>`);

/** Checks that all frames and timers soon end, and that none comes back. */
async function expectIdle(clocks: ReturnType<typeof watchClocks>) {
  await frames();
  await wait(2000);
  expect(clocks.pending.size).to.equal(0);
  const { frames: frameCount, timers } = clocks;
  await frames();
  await wait(2000);
  expect(clocks).to.include({ frames: frameCount, timers });
}

for (const motion of ['smooth', 'step']) {
  describe(`time, with ${motion} motion`, () => {
    const attributes = `${endless} motion="${motion}"`;

    it('is kept by one loop after 50 mixed calls, on the real clock', async () => {
      const element = await mount(attributes);
      await frames();
      const clocks = watchClocks();
      for (let i = 0; i < 50; i++)
        element[['start', 'pause', 'resume', 'restart'][(i * i + (i >> 2)) % 4]]();
      const start = performance.now();
      element.restart();
      await until(() => element.game.tick > 10);
      expect(clocks.pending.size).to.equal(1);
      expect(element.game.elapsedMs).to.be.at.most(performance.now() - start + 2);
      expect(motion === 'step' ? clocks.frames : clocks.timers).to.equal(0);
    });

    it('gives no burst of moves after a stall', async () => {
      useFakeClock();
      const element = await mount(`${attributes} autoplay`);
      const bursts: number[] = [];
      let asked = 0;
      element.bot = () => void (asked++ || queueMicrotask(() => (bursts.push(asked), (asked = 0))));
      await until(() => bursts.length);
      bursts.length = 0;
      stall(400);
      await until(() => bursts.length);
      expect(bursts[0]).to.equal(1);
    });

    it('needs no frames or timers when ready, paused or ended', async () => {
      useFakeClock();
      const clocks = watchClocks();
      const element = await mount(`${corridor} speed="0.1" motion="${motion}"`);
      await expectIdle(clocks);
      element.step();
      element.pause();
      await expectIdle(clocks);
      element.resume();
      stepToEnd(element);
      await expectIdle(clocks);
    });
  });
}

describe('a tick on which the HUD does not change', () => {
  it('touches nothing in the DOM', async () => {
    const element = await mount(`${endless} motion="step" autostart`);
    await frames();
    let changes = 0;
    element.addController({ hostUpdate: () => changes++ });
    new MutationObserver(() => changes++).observe(element.shadowRoot!, {
      subtree: true,
      attributes: true,
      childList: true,
      characterData: true,
    });
    stub(window, 'getComputedStyle', () => changes++);
    const { tick } = element.game;
    await until(() => element.game.tick > tick + 10);
    expect(changes).to.equal(0);
  });
});

describe('losing sight', () => {
  beforeEach(useFakeClock);

  it('pauses a game that is scrolled away, and it stays paused', async () => {
    const element = await render(
      `<snake-game ${endless} autostart autofocus></snake-game><div style="height: 400vh"></div>`,
    );
    await frames();
    const clocks = watchClocks();
    scrollTo(0, innerHeight * 2);
    await until(() => element.game.status === 'paused');
    await expectIdle(clocks);
    scrollTo(0, 0);
    await frames();
    expect(eventTypes()).to.eql(['start', 'pause']);
  });

  it('pauses a game in a hidden tab', async () => {
    const element = await mount(`${endless} autostart`);
    await frames();
    setTabHidden(true);
    const { tick } = element.game;
    setTabHidden(false);
    await frames();
    expect(element.game).to.include({ status: 'paused', tick });
  });

  it('holds a game that is started out of sight', async () => {
    const clocks = watchClocks();
    const element = await farBelow('speed="2"');
    element.start();
    await expectIdle(clocks);
    expect(element.game.tick).to.equal(0);
    element.scrollIntoView();
    await until(() => element.game.tick);
  });

  it('stops autoplay, which goes on when it is seen, unless a person paused it', async () => {
    const clocks = watchClocks();
    const element = await farBelow(`${endless} autoplay`);
    for (let i = 0; i < 2; i++) {
      await expectIdle(clocks);
      const { tick } = element.game;
      element.scrollIntoView();
      await until(() => element.game.tick > tick);
      if (i) element.pause();
      scrollTo(0, 0);
    }
    await frames();
    element.scrollIntoView();
    await expectIdle(clocks);
    expect(element.game.status).to.equal('paused');
  });
});

describe('reduced motion', () => {
  beforeEach(useFakeClock);

  it('keeps autoplay still, and moves a game in steps', async function () {
    needs(this, 'media');
    await emulateMedia({ reducedMotion: 'reduce' });
    const element = await mount(`${endless} autoplay`);
    const clocks = watchClocks();
    await expectIdle(clocks);
    expect(element.game.status).to.equal('ready');
    find(element, '.overlay button').click();
    await until(() => element.game.tick > 3);
    expect(clocks.frames).to.equal(0);
  });

  it("runs autoplay's bot from the HUD's button", async function () {
    needs(this, 'media');
    await emulateMedia({ reducedMotion: 'reduce' });
    const element = await mount(`${endless} autoplay`);
    element.bot = () => 'up';
    find(element, '[part=hud] button').click();
    await until(() => element.game.tick > 3);
    expect(element.game.snakes[0].direction).to.equal('up');
  });

  it('pauses autoplay when it is turned on', async function () {
    needs(this, 'media');
    const element = await mount(`${endless} autoplay`);
    await emulateMedia({ reducedMotion: 'reduce' });
    await until(() => element.game.status === 'paused');
  });
});

describe('a board on which nothing has changed', () => {
  it('is not drawn on when the screens around it change', async () => {
    const element = await mount();
    await frames(6);
    let strokes = 0;
    stub(CanvasRenderingContext2D.prototype, 'fillRect', () => strokes++);
    element.focus();
    element.hud = 'length';
    await frames();
    expect(strokes).to.equal(0);
    element.step();
    expect(strokes).to.be.above(0);
  });
});
