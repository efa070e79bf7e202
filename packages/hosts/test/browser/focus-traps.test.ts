import { needs, sendKeys } from '@snake/tooling/commands';
import { expect } from 'chai';
import { createFocusTrap, type Options } from 'focus-trap';
import { openDialog } from './radix.js';
import { click, frames, nextMove, press, render, still, until } from './visitor.js';

const outside = '<button id="outside">Outside</button>';

async function openRadix(markup: string) {
  await render(outside);
  return openDialog(markup);
}

async function openFocusTrap(markup: string, options?: Options) {
  await render(`${outside}<div id="trap">${markup}</div>${outside}`);
  const box = document.querySelector<HTMLElement>('#trap')!;
  const trap = createFocusTrap(box, { onDeactivate: () => box.remove(), ...options });
  const opener = document.querySelector('#outside')!;
  opener.addEventListener('click', () => trap.activate());
  await click(opener);
  return () => trap.deactivate();
}

/** Each traps the focus in markup, until Escape or until its result is called. */
const libraries = {
  'a Radix dialog': openRadix,
  'focus-trap': openFocusTrap,
  'focus-trap that looks into shadow roots': (markup: string) =>
    openFocusTrap(markup, { tabbableOptions: { getShadowRoot: true } }),
};

const game = `<snake-game id="game" ${still} style="width: 300px"></snake-game>`;
const button = '<button id="button">Close</button>';
const focused = () => document.activeElement!.id;

/** What has the focus after each of some presses of Tab. */
async function tabStops(isBackwards: boolean, presses: number): Promise<string[]> {
  const stops = [];
  if (isBackwards) await sendKeys({ down: 'Shift' });
  for (let i = 0; i < presses; i++) stops.push(await press('Tab').then(focused));
  if (isBackwards) await sendKeys({ up: 'Shift' });
  return stops;
}

for (const [name, trap] of Object.entries(libraries)) {
  describe(`a game in ${name}`, () => {
    let release: (() => void) | undefined;
    async function open(markup: string) {
      release = await trap(markup);
      await until(() => document.activeElement!.closest('#trap, [role=dialog]'));
      await frames();
      return document.querySelector('snake-game')!;
    }
    afterEach(() => release?.());

    for (const [place, markup] of Object.entries({ first: game + button, last: button + game })) {
      for (const isBackwards of [false, true]) {
        it(`is reached by ${isBackwards ? 'Shift+Tab' : 'Tab'} as the ${place} thing there, and can be left`, async function () {
          needs(this, 'heldKeys');
          await open(markup);
          document.querySelector<HTMLElement>('#button')!.focus();
          expect(await tabStops(isBackwards, 1)).to.eql(['game']);
          const stops = [...(await tabStops(!isBackwards, 4)), ...(await tabStops(isBackwards, 4))];
          expect(new Set(stops)).to.eql(new Set(['game', 'button']));
        });
      }
    }

    it('plays by the keys that Tab brought it, and then lets Escape close the trap', async () => {
      const element = await open(button + game);
      await press('Tab', 'ArrowUp');
      expect([element.game.status, nextMove(element)]).to.eql(['playing', 'up']);
      await press('Space', 'Escape');
      await until(() => !element.isConnected);
    });

    it('is reached when it is all that is there', async () => {
      const element = await open(game);
      await press('Tab', 'ArrowUp');
      expect(element.game.status).to.equal('playing');
    });
  });
}
