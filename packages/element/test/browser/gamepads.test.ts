import { expect } from 'chai';
import { eventTypes, frames, mount, nextMove, still, stub, until } from './player.js';

// No driver can plug in a gamepad, so these stand in for what the browser would report.
let pads: ({ index: number; axes: number[]; buttons: { pressed: boolean }[] } | null)[];
let polls: number;

function plugIn(index: number) {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  pads[index] = { index, axes: [0, 0], buttons };
  dispatchEvent(new Event('gamepadconnected'));
  return pads[index];
}

async function pollsInAFewFrames(): Promise<number> {
  await frames();
  polls = 0;
  await frames();
  return polls;
}

async function playing(attributes = '') {
  const element = await mount(`${still} ${attributes}`);
  element.start();
  element.focus();
  return element;
}

describe('a gamepad', () => {
  beforeEach(() => {
    pads = [null, null, null, null];
    stub(navigator, 'getGamepads', () => (polls++, pads));
  });

  it('is polled only while it is connected and the board has focus', async () => {
    const element = await playing();
    expect(await pollsInAFewFrames()).to.equal(0);
    plugIn(0);
    plugIn(1);
    expect(await pollsInAFewFrames()).to.equal(3);
    element.blur();
    expect(await pollsInAFewFrames()).to.equal(0);
    element.focus();
    expect(await pollsInAFewFrames()).to.equal(3);
    pads.fill(null);
    expect(await pollsInAFewFrames()).to.equal(0);
  });

  it('starts and pauses once for each press', async () => {
    (await mount(still)).focus();
    const { buttons } = plugIn(0);
    for (const index of [0, 9]) {
      for (const pressed of [true, false]) {
        buttons[index].pressed = pressed;
        await frames();
      }
    }
    expect(eventTypes()).to.eql(['before-start', 'start', 'pause']);
  });

  it('does not turn as its stick drifts', async () => {
    const element = await playing();
    plugIn(0).axes = [0.2, -0.35];
    await frames();
    expect(nextMove(element)).to.equal('right');
  });

  it('with no mapping is ignored, since its axes may rest anywhere', async () => {
    const element = await mount(still);
    element.focus();
    Object.assign(plugIn(0), { mapping: '', axes: [0, -1] });
    await frames();
    expect(element.game.status).to.equal('ready');
  });

  it('turns once as its stick jitters on a diagonal', async () => {
    const element = await playing();
    const pad = plugIn(0);
    for (let i = 0; i < 6; i++) {
      pad.axes = i % 2 ? [-0.75, -0.65] : [-0.65, -0.75];
      await frames(2);
      element.step();
    }
    expect(element.game.snakes[0].head).to.eql({ x: 10, y: 4 });
    pad.axes = [-1, -0.1];
    await until(() => nextMove(element) === 'left');
  });

  it('steers one snake each, by stick or direction buttons', async () => {
    const element = await playing('preset="versus"');
    plugIn(1).buttons[12].pressed = true;
    plugIn(3).axes = [0, 1];
    await frames();
    expect([nextMove(element, 0), nextMove(element, 1)]).to.eql(['up', 'down']);
  });

  it("does no harm where the frame's policy forbids it", async () => {
    stub(navigator, 'getGamepads', () => {
      throw new DOMException('Forbidden', 'SecurityError');
    });
    expect((await playing()).game.status).to.equal('playing');
  });
});
