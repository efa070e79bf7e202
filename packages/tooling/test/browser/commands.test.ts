import {
  emulateMedia,
  needs,
  resetDevice,
  secondTouch,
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

  describe('on a surface that does not scroll', () => {
    const surface = document.createElement('div');
    surface.style.cssText = 'position: fixed; inset: 0; touch-action: none';
    let heard: PointerEvent[];
    for (const type of ['pointerdown', 'pointermove', 'pointerup']) {
      surface.addEventListener(type, (event) => heard.push(event as PointerEvent));
    }
    beforeEach(async function () {
      needs(this, 'touch');
      heard = [];
      document.body.append(surface);
      for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    });
    afterEach(() => surface.remove());

    it('drag a few pixels at a time', async () => {
      const lifted = next('pointerup');
      await touch.drag([100, 40], [160, 40], 4);
      await lifted;
      const places = heard.map(({ clientX }) => clientX);
      expect(places.slice(-6)).to.eql([144, 148, 152, 156, 160, 160]);
    });

    it('keep one finger down while a second comes and goes', async () => {
      await touch.start(30, 40);
      await secondTouch.tap(200, 40);
      await touch.end();
      await new Promise(requestAnimationFrame);
      expect(heard.map(({ type, clientX }) => `${type} ${clientX}`)).to.eql([
        'pointerdown 30',
        'pointerdown 200',
        'pointerup 200',
        'pointerup 30',
      ]);
    });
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
