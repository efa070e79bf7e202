import { emulateMedia, needs } from '@snake/tooling/commands';
import { expect } from 'chai';
import { themes } from '../../src/theme/themes.js';
import { expectNoViolations } from './axe.js';
import { corridor, find, mount, press, recordGame, stepToEnd, still, textOf } from './player.js';

describe('axe-core finds nothing', () => {
  for (const theme of ['auto', ...Object.keys(themes)]) {
    it(`in any status of the theme ${theme}`, async () => {
      const element = await mount(
        `${still} theme="${theme}" pad="on" sound rules='{"targetScore":1}'`,
      );
      for (const [status, reach] of Object.entries({
        ready: () => {},
        playing: () => element.start(),
        paused: () => element.pause(),
        over: () => (element.resume(), stepToEnd(element)),
        won: () => (element.restart(), element.edit({ type: 'score', by: 1 }), element.step()),
      })) {
        reach();
        expect(element.game.status).to.equal(status);
        await expectNoViolations(element);
      }
    });
  }

  for (const attributes of [
    'autoplay',
    'preset="versus"',
    'preset="sprint"',
    'preset="rabbit" reset-after="99s"',
    'lang="hi"',
  ]) {
    it(`with ${attributes}`, async () => {
      const element = await mount(`${still} ${attributes} rules='{"maxTicks":3}'`);
      await expectNoViolations(element);
      stepToEnd(element);
      await expectNoViolations(element);
    });
  }

  it('in a replay', async () => {
    await expectNoViolations(await mount(`replay="${recordGame().replay}"`));
  });
});

describe('the live region', () => {
  it('tells the start, the score now and then, a pause and the end', async () => {
    const element = await mount('map=">.......\n########" length="1" food="7" speed="1"');
    const said = new Set([textOf(element, '[role=status]')]);
    const acts = [
      'start',
      'step',
      'step',
      'step',
      'step',
      'pause',
      'resume',
      'step',
      'step',
      'step',
    ];
    for (const act of acts) {
      element[act]();
      said.add(textOf(element, '[role=status]'));
    }
    expect([...said]).to.eql([
      '',
      'Playing',
      'Score 1',
      'Score 4',
      'Paused',
      'Score 5',
      'You win! Score 7',
    ]);
  });

  it('is silent during autoplay', async () => {
    const element = await mount(`${corridor} autoplay`);
    stepToEnd(element);
    expect(textOf(element, '[role=status]')).to.equal('');
  });
});

describe('focus', () => {
  it('shows on the board, and then on each button', async () => {
    const element = await mount();
    const ring = () => getComputedStyle(find(element, '.board'), '::after').borderTopWidth;
    expect(ring()).not.to.equal('3px');
    element.focus();
    await press('Tab');
    expect(getComputedStyle(element.shadowRoot!.activeElement!).outlineWidth).to.equal('2px');
    element.focus();
    expect(ring()).to.equal('3px');
  });
});

describe('forced colours', () => {
  it('keep an edge on the unfilled buttons and the panel', async function () {
    needs(this, 'media');
    await emulateMedia({ forcedColors: 'active' });
    const element = await mount('pad="on"');
    for (const part of element.shadowRoot!.querySelectorAll('button:not(.primary), .panel')) {
      expect(getComputedStyle(part).borderTopColor).to.equal('rgb(0, 0, 0)');
    }
  });
});
