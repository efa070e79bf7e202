import {
  emulateMedia,
  needs,
  resetDevice,
  sendKeys,
  sendMouse,
  setCoarsePointer,
  setPixelRatio,
  setViewport,
  touch,
} from '@snake/tooling/commands';
import { expect } from 'chai';

const next = (type: string) =>
  new Promise<any>((resolve) => addEventListener(type, resolve, { once: true }));
const matches = (query: string) => matchMedia(query).matches;

describe('the test commands', () => {
  afterEach(resetDevice);

  it('press real keys', async () => {
    const event = next('keydown');
    await sendKeys({ press: 'ArrowUp' });
    expect(await event).to.include({ isTrusted: true, code: 'ArrowUp' });
  });

  it('click with a real mouse', async () => {
    const event = next('click');
    await sendMouse({ type: 'click', position: [30, 40] });
    expect(await event).to.include({ isTrusted: true, clientX: 30, clientY: 40 });
  });

  it('touch with a real finger', async function () {
    needs(this, 'touch');
    const event = next('pointerdown');
    await touch.tap(30, 40);
    expect(await event).to.include({ isTrusted: true, pointerType: 'touch', clientX: 30 });
  });

  it('set the viewport and the pixel ratio, each keeping the other', async function () {
    needs(this, 'viewport', 'pixelRatio');
    await setViewport({ width: 320, height: 500 });
    await setPixelRatio(2);
    expect([innerWidth, innerHeight, devicePixelRatio]).to.eql([320, 500, 2]);
  });

  it('emulate media features until the device is reset', async function () {
    needs(this, 'media', 'coarsePointer');
    const queries = [
      '(prefers-color-scheme: dark)',
      '(prefers-reduced-motion)',
      '(forced-colors)',
      '(pointer: coarse)',
    ];
    await emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce', forcedColors: 'active' });
    await setCoarsePointer(true);
    expect(queries.filter(matches)).to.eql(queries);
    await resetDevice();
    expect(queries.filter(matches)).to.eql([]);
  });
});
