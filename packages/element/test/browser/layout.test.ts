import { browser, needs, setViewport, skip } from '@snake/tooling/commands';
import { expect } from 'chai';
import resizeFrame from 'iframe-resizer/js/iframeResizer.js';
import type { SnakeGame } from '../../src/index.js';
import { click, find, frames, mount, press, render, stepToEnd, still, until } from './player.js';

const box = (element: SnakeGame, selector: string) =>
  find(element, selector).getBoundingClientRect();

function expectInside(inner: DOMRect, outer: DOMRect, what = ''): void {
  const gaps = [
    inner.left - outer.left,
    inner.top - outer.top,
    outer.right - inner.right,
    outer.bottom - inner.bottom,
  ];
  expect(Math.min(...gaps), `${what} ${gaps}`).to.be.at.least(-1);
}

/** The game lies inside `outer`, its cells are square, and it touches two opposite sides. */
async function expectFit(element: SnakeGame, outer: Element = element): Promise<void> {
  await frames();
  const [frame, canvas, room] = [
    box(element, '.frame'),
    box(element, 'canvas'),
    outer.getBoundingClientRect(),
  ];
  const { cols, rows } = element.game;
  expectInside(frame, room, 'frame');
  expectInside(canvas, frame, 'canvas');
  expect(canvas.width / cols).to.be.closeTo(canvas.height / rows, 0.01);
  expect(Math.min(room.width - frame.width, room.height - frame.height)).to.be.below(2);
  const board = box(element, '.canvas');
  expect(
    Math.min(board.width - canvas.width - cols, board.height - canvas.height - rows),
  ).to.be.below(1);
}

const within = (style: string, attributes = '') =>
  render(`<div style="${style}"><snake-game ${attributes}></snake-game></div>`);

describe('the bare tag', () => {
  it('fits on the screen, and is large', async () => {
    const element = await mount();
    await expectFit(element);
    expect(box(element, '.frame').height).to.be.within(
      Math.min(innerWidth, innerHeight) * 0.7,
      innerHeight,
    );
  });

  for (const style of [
    'display: flex',
    'display: grid; place-items: center',
    'float: left',
    'position: absolute',
  ]) {
    it(`does not collapse in "${style}"`, async () => {
      const element = await within(style);
      await expectFit(element);
      expect(box(element, 'canvas').width).to.be.above(300);
    });
  }

  it('is hidden by the hidden attribute', async () => {
    expect((await mount('hidden')).offsetHeight).to.equal(0);
  });
});

describe('the game follows', () => {
  for (const style of [
    'width: 300px',
    'width: 600px; height: 300px',
    'width: 280px; height: 500px',
    'width: 300px; display: grid; grid-template-columns: 1fr',
    'width: 600px; height: 320px; display: flex',
    'width: 600px; height: 320px; display: flex; flex-direction: column',
    'width: 600px; height: 320px; display: grid',
  ]) {
    it(`a container with "${style}"`, async () => {
      const element = await within(style);
      await expectFit(element, element.parentElement!);
    });
  }

  for (const style of [
    'width: 280px',
    'height: 300px',
    'height: 700px',
    'display: block; height: 300px',
    'max-height: 300px',
    'display: inline-block; width: 300px',
  ]) {
    it(`its own "${style}"`, async () => {
      await expectFit(await mount(`style="${style}" grid-size="24x16" pad="on"`));
    });
  }

  it('a resize in play, and is unchanged by it', async () => {
    const element = await within('width: 400px', `${still} grid-size="30x20"`);
    element.step();
    const before = element.snapshot().replay;
    element.parentElement!.style.width = '270px';
    await expectFit(element, element.parentElement!);
    expect(element.snapshot().replay).to.eql(before);
    expect(element.game).to.include({ status: 'playing', tick: 1 });
  });

  it('a rotation of a 320 px phone in play, pad and all', async function () {
    needs(this, 'viewport');
    const element = await mount(`${still} pad="on" autostart`);
    for (const [width, height] of [
      [320, 568],
      [568, 320],
    ]) {
      await setViewport({ width, height });
      await until(() => innerWidth === width);
      await expectFit(element);
      expectInside(box(element, '.frame'), new DOMRect(0, 0, width, height));
      const [board, pad] = [box(element, '.board'), box(element, '.pad')];
      expectInside(pad, box(element, '.frame'));
      expect(width > height ? pad.left - board.right : pad.top - board.bottom).to.be.above(-1);
    }
    expect(element.game).to.include({ status: 'playing', cols: 20, rows: 20 });
  });
});

describe('in a tight spot', () => {
  for (const item of ['<snake-game></snake-game>', '<div><snake-game></snake-game></div>']) {
    it(`four of ${item} share a row of a grid`, async () => {
      const style = 'display: grid; grid-template-columns: repeat(4, 1fr); width: 1400px';
      const first = await render(`<div id="grid" style="${style}">${item.repeat(4)}</div>`);
      await expectFit(first);
      expect(first.offsetWidth).to.equal(350);
      expect(document.querySelector('#grid')!.scrollWidth).to.equal(1400);
    });
  }

  for (const attributes of ['', 'pad="on" sound', 'grid-size="fill"', 'grid-size="40x6"']) {
    it(`the HUD of <snake-game ${attributes}> gives a 400x60 box to the board`, async () => {
      const element = await within('width: 400px; height: 60px', attributes);
      await frames();
      const room = element.parentElement!.getBoundingClientRect();
      expect(box(element, 'canvas').height).to.be.at.least(40);
      for (const part of ['canvas', '.panel button', '.hud button'])
        expectInside(box(element, part), room, part);
    });
  }

  for (const slot of ['ready', 'paused', 'end']) {
    it(`the button is 44 px high and in view under a tall ${slot} slot`, async () => {
      const element = await render(`<div style="width: 320px"><snake-game ${still} pad="on">
        <p slot="${slot}">${'A long story. '.repeat(90)}</p></snake-game></div>`);
      if (slot === 'paused') (element.step(), element.pause());
      if (slot === 'end') stepToEnd(element);
      await frames();
      for (const top of [0, 9999]) {
        find(element, '.overlay').scrollTop = top;
        expect(box(element, '.panel button').height).to.be.at.least(44);
        expectInside(box(element, '.panel button'), box(element, '.board'));
      }
      expect(find(element, '.overlay').scrollTop).to.be.above(100);
    });
  }
});

describe('in an iframe', () => {
  const resizer = '/node_modules/iframe-resizer/js/iframeResizer';

  async function framed(height: number, head = '', onLoad?: (iframe: HTMLIFrameElement) => void) {
    await render(`<iframe style="width: 700px; height: ${height}px; border: 0"></iframe>`);
    const iframe = document.querySelector('iframe')!;
    // A scroll bar would narrow the page that is measured.
    if (onLoad) iframe.scrolling = 'no';
    iframe.onload = () => iframe.contentDocument!.querySelector('snake-game') && onLoad?.(iframe);
    iframe.srcdoc = `<!doctype html>${head}<snake-game></snake-game>
      <script>Object.defineProperty(screen, 'availHeight', { value: 1040 })</script>
      <script type="module" src="/packages/element/src/index.ts"></script>`;
    const game = () => iframe.contentDocument?.querySelector('snake-game');
    await until(() => game()?.shadowRoot?.querySelector('canvas[width]'));
    return { iframe, element: game()! };
  }

  it('that iframe-resizer sizes late, under a heading, the board takes the width', async () => {
    const head = `<script src="${resizer}.contentWindow.js"></script><h1>Snake</h1>`;
    const { iframe, element } = await framed(150, head);
    await until(() => element.offsetHeight < 300);
    resizeFrame({ checkOrigin: false }, iframe);
    await until(() => box(element, 'canvas').width > 640);
  });

  for (const height of [150, 500]) {
    it(`that iframe-resizer sizes from ${height} px, the board takes the width`, async () => {
      const script = `<script src="${resizer}.contentWindow.js"></script>`;
      const { iframe, element } = await framed(height, script);
      resizeFrame({ checkOrigin: false }, iframe);
      await until(() => box(element, 'canvas').width > 640 && iframe.offsetHeight > 720);
      await frames(10);
      await expectFit(element);
      expect(iframe.offsetHeight).to.be.closeTo(element.offsetHeight + 16, 2);
    });
  }

  for (const heading of ['', '<h1>Snake</h1>']) {
    it(`that is sized once, as it loads, the board takes the width ${heading}`, async function () {
      if (browser === 'webkit') skip(this, 'its frame fires load before a module has run');
      const { iframe, element } = await framed(150, heading, (iframe) => {
        iframe.style.height = `${iframe.contentDocument!.documentElement.scrollHeight}px`;
      });
      await until(() => box(element, 'canvas').width > 640);
      expect(iframe.contentDocument!.documentElement.scrollHeight).to.equal(iframe.offsetHeight);
    });
  }

  it('of a fixed height, the game fits in it, also as that changes', async () => {
    const { iframe, element } = await framed(400);
    for (const height of [400, 399, 600, 350]) {
      iframe.style.height = `${height}px`;
      await frames(5);
      expect(box(element, '.frame').height).to.be.closeTo(0.88 * height, 1);
    }
    await until(() => iframe.contentDocument!.documentElement.scrollHeight === 350);
  });
});

describe('the ready screen', () => {
  it('hides neither the head nor the first food', async () => {
    const element = await within('width: 480px');
    await frames();
    for (let seed = 0; seed < 30; seed++) {
      element.seed = seed;
      await element.updateComplete;
      const { snakes, food, rows } = element.game;
      const [canvas, panel] = [box(element, 'canvas'), box(element, '.panel')];
      for (const { y } of [snakes[0].head, ...food]) {
        expect(canvas.top + ((y + 0.5) * canvas.height) / rows).not.to.be.within(
          panel.top,
          panel.bottom,
        );
      }
    }
  });
});

describe('the ready screen of rivals', () => {
  for (const attributes of [
    'players="4"',
    'players="3"',
    'opponents="3"',
    'opponents="1"',
    'preset="versus"',
  ]) {
    it(`hides no head of <snake-game ${attributes}>`, async () => {
      for (const width of [320, 400, 560]) {
        const element = await within(`width: ${width}px`, attributes);
        await frames();
        const { snakes, rows } = element.game;
        const [canvas, panel] = [box(element, 'canvas'), box(element, '.panel')];
        for (const y of snakes.flatMap(({ head }) => [head.y + 0.1, head.y + 0.9]))
          expect(canvas.top + (y * canvas.height) / rows, `${width} px`).not.to.be.within(
            panel.top,
            panel.bottom,
          );
      }
    });
  }
});

describe('the paused screen', () => {
  for (const attributes of ['', 'grid-size="24x16" lang="tr"', 'style="height: 300px"']) {
    it(`never hides the head of <snake-game ${attributes}> on a phone`, async () => {
      const element = await within('width: 288px', `${still} wrap pad="on" ${attributes}`);
      await frames();
      element.turn('down');
      const { snakes, rows } = element.game;
      for (let i = 0; i < rows; i++) {
        element.resume();
        element.step();
        element.pause();
        const [canvas, panel] = [box(element, 'canvas'), box(element, '.panel')];
        const y = canvas.top + ((snakes[0].head.y + 0.5) * canvas.height) / rows;
        expect(y).not.to.be.within(panel.top, panel.bottom);
      }
    });
  }
});

describe('a game that is partly off screen', () => {
  const belowFold = (attributes = '') =>
    within('margin: calc(100vh - 150px) 0 100vh', `${still} ${attributes}`);
  const expectInView = (element: SnakeGame) =>
    expectInside(box(element, '.frame'), new DOMRect(0, 0, innerWidth, innerHeight));

  it('comes into view when a player starts or resumes it', async () => {
    const element = await belowFold();
    await click(find(element, '.board'), 0.06, 0.06);
    expectInView(element);
    await press('Space');
    scrollBy(0, -150);
    await frames();
    await press('Space');
    expectInView(element);
    expect(element.game.status).to.equal('playing');
  });

  it('comes into view when a player takes over from autoplay', async () => {
    const element = await belowFold('autoplay');
    scrollBy(0, 250);
    await frames();
    element.focus({ preventScroll: true });
    await press('ArrowUp');
    expectInView(element);
  });

  it('stays put when the page starts or resumes it', async () => {
    const element = await belowFold('autostart');
    element.focus({ preventScroll: true });
    for (const act of ['pause', 'resume', 'restart']) element[act]();
    await frames();
    expect([scrollY, element.game.status]).to.eql([0, 'playing']);
  });
});

describe('at 320 px', () => {
  it('the pad leaves most of a short box to the board', async () => {
    const element = await within('width: 320px; height: 300px', 'pad="on"');
    await expectFit(element);
    expect(box(element, '.board').height).to.be.above(180);
    const buttons = ['left', 'up', 'down', 'right'].map((name) => box(element, `.pad .${name}`));
    for (const [i, button] of buttons.entries()) {
      expectInside(button, box(element, '.pad'));
      expect(Math.min(button.width, button.height)).to.be.at.least(36);
      expect(button.left).to.be.above(buttons[i - 1]?.right ?? 0);
    }
  });

  for (const attributes of [
    '',
    'preset="marathon" sound',
    'preset="versus"',
    'preset="sprint"',
    'opponents="3" sound',
    'players="4" sound',
    'hud="score best length level speed time" sound',
  ]) {
    it(`nothing is cut off on any screen of <snake-game ${attributes}>`, async () => {
      for (const lang of ['en', 'tr', 'hi', 'zh']) {
        const element = await within('width: 320px', `${attributes} lang="${lang}" pad="on"`);
        for (const act of [
          () => {},
          () => (element.step(), element.pause()),
          () => (element.resume(), stepToEnd(element)),
        ]) {
          act();
          expectInside(box(element, '.panel'), box(element, '.board'), `${lang} panel`);
          expectInside(box(element, '.stats'), box(element, '.hud'), `${lang} HUD`);
          for (const text of element.shadowRoot!.querySelectorAll('.stat > *')) {
            const range = new Range();
            range.selectNodeContents(text);
            const { left, right } = text.parentElement!.getBoundingClientRect();
            const words = range.getBoundingClientRect();
            expect(words.right).to.be.below(Math.min(right, box(element, '.stats').right) + 1);
            expect(words.left).to.be.above(left - 1);
          }
          for (const button of element.shadowRoot!.querySelectorAll('button')) {
            expect(Math.min(button.offsetWidth, button.offsetHeight)).to.be.at.least(24);
          }
        }
      }
    });
  }
});

describe('grid-size="fill"', () => {
  const fill = 'grid-size="fill" hud="none"';

  it('has as many cells as its box holds', async () => {
    expect((await within('width: 410px; height: 300px', fill)).game).to.include({
      cols: 20,
      rows: 15,
    });
    const tall = await within('width: 200px; height: 500px', `${fill} cell-size="50px"`);
    expect(tall.game).to.include({ cols: 4, rows: 10 });
    await expectFit(tall, tall.parentElement!);
  });

  it('has a border where the edge is deadly', async () => {
    const border = async (attributes: string) => {
      const element = await within('width: 400px; height: 300px', attributes);
      return getComputedStyle(find(element, 'canvas')).outlineStyle;
    };
    expect(await border(fill)).to.equal('solid');
    expect(await border('preset="fullpage"')).to.equal('solid');
    expect(await border(`${fill} wrap`)).to.equal('none');
  });

  it('is square in a box with no height', async () => {
    expect((await within('width: 300px', 'grid-size="fill"')).game).to.include({
      cols: 15,
      rows: 15,
    });
  });

  it('fits on the screen in a wide box with no height', async () => {
    const element = await within('width: 200vh', 'preset="fullpage"');
    expect(element.offsetHeight).to.be.closeTo(0.88 * innerHeight, 1);
  });

  it('follows its box before a game and for the next, but not during one', async () => {
    const element = await within('width: 400px; height: 300px', `${fill} ${still}`);
    const { style } = element.parentElement!;
    style.width = '300px';
    await until(() => element.game.cols === 15);
    element.step();
    style.width = '500px';
    await expectFit(element);
    stepToEnd(element);
    style.width = '600px';
    await frames();
    expect(element.game).to.include({ cols: 15, status: 'over' });
    element.restart();
    expect(element.game.cols).to.equal(30);
  });

  it('is seen by the next call', async () => {
    const element = await within('width: 400px; height: 200px', 'hud="none"');
    element.gridSize = 'fill';
    element.start();
    expect(element.game).to.include({ cols: 20, rows: 10 });
  });

  it('keeps the start of fullpage, which waits for its box', async () => {
    const element = await within(
      'width: 400px; height: 356px; display: none',
      'preset="fullpage" speed="0.1"',
    );
    await frames();
    expect(element.game.status).to.equal('ready');
    element.parentElement!.style.display = '';
    await until(() => element.game.status === 'playing');
    expect(element.game).to.include({ cols: 20, rows: 15 });
    expect(element.game.snakes[0].head).to.eql({ x: 3, y: 0 });
  });
});
