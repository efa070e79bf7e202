import { serveOnOtherOrigin } from '@snake/tooling/commands';
import { expect } from 'chai';
import {
  click,
  delay,
  endless,
  needsTouchScrolling,
  paces,
  pointOf,
  press,
  render,
  scrollingEnds,
  settleInRealTime,
  still,
  swipe,
} from './visitor.js';

interface Report {
  status: string;
  tick: number;
  nextMove: string;
}

let origin: string;
before(async () => {
  origin = await serveOnOtherOrigin(new URL('framed-page.ts', import.meta.url));
});

for (const [kind, sandbox] of [
  ['cross-origin', ''],
  ['sandboxed', 'sandbox="allow-scripts"'],
]) {
  /** Puts a game in a frame that fits it, in place of the comment in a long page. */
  async function embed(attributes: string, page = '<!---->') {
    const game = `<snake-game ${attributes} pad="off" style="height: 440px"></snake-game>`;
    const tag = `<iframe ${sandbox} width="400" height="450" src="${origin}#${encodeURIComponent(game)}"></iframe>`;
    await render(`${page.replace('<!---->', tag)}<p style="height: 600vh"></p>`);
    const frame = document.querySelector('iframe')!;
    document.querySelector('input')?.focus();
    await new Promise((resolve) => frame.addEventListener('load', resolve));
    await settleInRealTime();

    const ask = () =>
      new Promise<Report>((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => resolve(data);
        frame.contentWindow!.postMessage(null, '*', [port2]);
      });
    async function untilIt(holds: (report: Report) => boolean) {
      for (const start = Date.now(); !holds(await ask()); await delay(20)) {
        if (Date.now() - start > 20_000) throw new Error(`Never true: ${holds}`);
      }
    }
    return { frame, ask, untilIt };
  }

  describe(`a game in a ${kind} frame`, () => {
    it('plays by keys that do not scroll the page around it', async () => {
      const { frame, ask, untilIt } = await embed(still);
      await click(frame, 0.2, 0.55);
      await untilIt(({ status }) => status === 'playing');
      await press('ArrowDown');
      await settleInRealTime();
      expect([(await ask()).nextMove, scrollY]).to.eql(['down', 0]);
    });

    for (const pace of paces) {
      it(`plays by swipes of ${pace} px a move that do not scroll it`, async function () {
        needsTouchScrolling(this);
        const { frame, ask } = await embed(still);
        await swipe(pointOf(frame, 0.35), [70, 0], pace);
        await settleInRealTime();
        await swipe(pointOf(frame, 0.35), [0, -70], pace);
        expect([(await ask()).nextMove, scrollY]).to.eql(['up', 0]);
      });
    }

    for (const attributes of ['autostart', 'autoplay', 'preset="fullpage"']) {
      it(`lets a finger scroll the page past it (${attributes})`, async function () {
        needsTouchScrolling(this);
        const { frame } = await embed(`${still} ${attributes}`);
        await swipe(pointOf(frame, 0.35), [0, -70]);
        await scrollingEnds();
        expect(scrollY).to.be.above(30);
      });
    }

    for (const [place, gap] of [
      ['far down the page', '300vh'],
      ['in view', '0'],
    ]) {
      it(`takes neither the scroll nor the keys by autofocus, ${place}`, async () => {
        await embed(`${still} autofocus autostart`, `<input><p style="height: ${gap}"></p><!---->`);
        await press('w', 'a');
        expect([scrollY, document.querySelector('input')!.value]).to.eql([0, 'wa']);
      });
    }

    it('pauses when only 8 px of it show, and leaves Down to the page', async () => {
      const { frame, ask, untilIt } = await embed(endless);
      await click(frame, 0.2, 0.55);
      await untilIt(({ tick }) => tick > 0);
      scrollBy(0, frame.getBoundingClientRect().bottom - 8);
      await untilIt(({ status }) => status === 'paused');
      await settleInRealTime();
      const top = scrollY;
      await press('ArrowDown');
      await settleInRealTime();
      await scrollingEnds();
      expect(scrollY).to.be.above(top);
      expect((await ask()).status).to.equal('paused');
    });

    for (const style of ['max-height: 0; overflow: hidden', 'margin-top: 300vh']) {
      it(`runs only once it shows, in a box with ${style}`, async () => {
        const { frame, ask, untilIt } = await embed(
          `${endless} autoplay`,
          `<div style="${style}"><!----></div>`,
        );
        expect((await ask()).tick).to.equal(0);
        frame.parentElement!.removeAttribute('style');
        await untilIt(({ tick }) => tick > 0);
      });
    }
  });
}
