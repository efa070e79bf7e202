import { expect } from 'chai';
import type { SnakeGame } from '../../src/index.js';
import {
  clickBoard,
  corridor,
  details,
  endless,
  eventTypes,
  find,
  frames,
  log,
  mount,
  nextMove,
  press,
  render,
  stepToEnd,
  still,
  stub,
  textOf,
  until,
  watchClocks,
} from './player.js';

const entry = new URL('../../src/index.ts', import.meta.url).href;

/** A page of its own, in which the element is not yet defined. */
async function newPage(markup: string) {
  await render(`<iframe width="500" height="500"></iframe>`);
  const frame = document.querySelector('iframe')!;
  frame.srcdoc = `<!doctype html>${markup}`;
  await until(() => frame.contentDocument!.querySelector('snake-game'));
  const page = frame.contentDocument!;
  return { page, element: page.querySelector('snake-game')! };
}

function load(page: Document): Promise<unknown> {
  const script = Object.assign(page.createElement('script'), { type: 'module', src: entry });
  return new Promise((resolve) => (page.head.appendChild(script).onload = resolve));
}

describe('loading', () => {
  it('twice is harmless', async () => {
    const first = customElements.get('snake-game');
    await import(`${entry}?again`);
    expect(customElements.get('snake-game')).to.equal(first);
  });

  it('late keeps the properties that were set, and the markup as the server sent it', async () => {
    const markup = '<snake-game theme="dark" wrap=""></snake-game>';
    const { page, element } = await newPage(markup);
    Object.assign(element, {
      gridSize: '9x7',
      autoplay: true,
      speed: 0.1,
      labels: { score: 'Pts' },
    });
    await load(page);
    await until(() => element.game.status === 'playing');
    expect(element.game).to.include({ cols: 9, rows: 7, status: 'playing' });
    expect(textOf(element, '.stat')).to.equal('Pts 0');
    expect(element.outerHTML).to.equal(markup);
  });

  it('under a strict content security policy breaks none of it', async () => {
    // In Firefox, 'self' is no origin in a srcdoc frame.
    const policy = `default-src ${location.origin}; require-trusted-types-for 'script'; trusted-types lit-html`;
    const { page, element } = await newPage(
      `<meta http-equiv="Content-Security-Policy" content="${policy}">
       <script type="module" src="${entry}"></script><snake-game pad="on" sound></snake-game>`,
    );
    const violations: string[] = [];
    page.addEventListener('securitypolicyviolation', (event) =>
      violations.push(event.effectiveDirective),
    );
    await until(() => element.game);
    element.step();
    element.pause();
    element.resume();
    stepToEnd(element);
    await until(() => find<HTMLCanvasElement>(element, 'canvas').clientWidth > 150);

    // A violation of our own shows that the policy is on, and that all before it have come.
    page.body.append(Object.assign(page.createElement('img'), { src: 'data:,' }));
    await until(() => violations.length);
    expect([...new Set(violations)]).to.eql(['img-src']);
  });
});

describe('moving and mounting', () => {
  it('keeps the game, and gives one event for each thing that happens', async () => {
    const element = await mount(`${corridor} speed="0.1"`);
    await clickBoard(element);
    const { game, parentElement } = element;
    parentElement!.appendChild(document.createElement('div')).append(element);
    element.remove();
    parentElement!.append(element);
    await frames();
    expect(element.game).to.equal(game).and.include({ status: 'paused' });

    await clickBoard(element);
    element.step();
    expect(eventTypes().filter((type) => type !== 'pause')).to.eql([
      'before-start',
      'start',
      'resume',
      'eat',
    ]);
    expect(details('pause').length).to.be.at.most(1);
    expect(find(element, 'canvas').clientWidth).to.be.above(300);
  });

  it('keeps autoplay going', async () => {
    const element = await mount(`${endless} autoplay`);
    const { game } = element;
    element.parentElement!.append(element);
    await until(() => game.tick > 3);
  });

  it('100 times leaves no listener, observer, frame or timer behind', async () => {
    const open = new Set<object>();
    for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver] as any[]) {
      const { observe, disconnect } = prototype;
      stub(prototype, 'observe', function (this: object, ...rest: unknown[]) {
        open.add(this);
        observe.apply(this, rest);
      });
      stub(prototype, 'disconnect', function (this: object) {
        open.delete(this);
        disconnect.call(this);
      });
    }
    const signals: (AbortSignal | undefined)[] = [];
    const { addEventListener } = EventTarget.prototype;
    stub(EventTarget.prototype, 'addEventListener', function (this: any, type, listener, options) {
      const target = this ?? window;
      if (target === window || target === document || target instanceof MediaQueryList)
        signals.push(options?.signal);
      addEventListener.call(target, type, listener, options);
    });
    const clocks = watchClocks();

    for (let i = 0; i < 100; i++) {
      const element = await mount(
        ['autoplay', 'autostart motion="step"', 'reset-after="9s"'][i % 3],
      );
      if (i % 3 === 2) stepToEnd(element);
      if (i % 20 < 3) await frames(2);
    }
    expect(open.size).to.be.above(0);
    await render('');
    await frames();
    expect(signals.length).to.be.above(100);
    expect([
      open.size,
      clocks.pending.size,
      signals.filter((signal) => !signal?.aborted).length,
    ]).to.eql([0, 0, 0]);
  });
});

describe('manners', () => {
  it('takes no focus, makes no request and adds nothing to the page', async () => {
    const footprint = () => [
      document.head.innerHTML,
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
      document.activeElement,
      performance.getEntriesByType('resource').filter(({ name }) => !name.endsWith('favicon.ico'))
        .length,
    ];
    performance.clearResourceTimings();
    for (const name of ['alert', 'confirm', 'prompt']) stub(window, name, () => expect.fail(name));
    const before = footprint();
    for (const attributes of [
      'autostart',
      'autoplay food="0" rules=\'{"maxTicks":5}\'',
      'preset="fullpage"',
    ]) {
      const element = await mount(attributes);
      await frames();
      stepToEnd(element);
      element.restart();
      await frames();
      expect(footprint()).to.eql(before);
    }
  });

  it('takes the keys with autofocus', async () => {
    const element = await mount(`${still} autofocus autostart`);
    await press('ArrowUp');
    expect(nextMove(element)).to.equal('up');
  });

  it('takes the keys from focus(), even just after it is added', async () => {
    const element = document
      .querySelector('main')!
      .appendChild(document.createElement('snake-game'));
    element.speed = 0.1;
    element.focus();
    await press('ArrowUp');
    expect(nextMove(element)).to.equal('up');
  });

  it('keeps text as text', async () => {
    const element = await mount('map="<b>x</b>" seed="<b>x</b>"');
    element.labels = { play: '<b>x</b>', player: '<b>$&{n}</b>' };
    element.players = 2;
    await element.updateComplete;
    expect(textOf(element, '.overlay button')).to.equal('<b>x</b>');
    expect(textOf(element, '.stat small')).to.equal('<b>$&1</b>');
    expect(log.warnings[0]).to.include('map="<b>x</b>"');
  });

  it('reports a sprite that does not load, once', async () => {
    const element = await mount('food-sprite="data:image/png,broken"');
    await until(() => details('error').length);
    element.restart();
    await frames();
    expect(details('error')).to.have.length(1);
    expect(details('error')[0]).to.include({
      attribute: 'food-sprite',
      value: 'data:image/png,broken',
    });
  });
});

describe('language', () => {
  const play = (element: SnakeGame) => [
    textOf(element, '.overlay button'),
    find(element, '.frame').lang,
  ];

  for (const [lang, shown] of Object.entries({
    TR: ['Oyna', 'tr'],
    hi_IN: ['खेलें', 'hi-IN'],
    'zh-Hans-CN': ['开始', 'zh-Hans-CN'],
    de: ['Play', 'en'],
    'not a language': ['Play', 'en'],
    '': ['Play', 'en'],
  })) {
    it(`is read from lang="${lang}"`, async () => {
      expect(play(await mount(`lang="${lang}"`))).to.eql(shown);
    });
  }

  it('is inherited through a shadow root, and followed when it changes', async () => {
    await render('<div></div>');
    const root = document.querySelector('main div')!.attachShadow({ mode: 'open' });
    root.innerHTML = '<snake-game></snake-game>';
    const element = root.querySelector('snake-game')!;
    await element.updateComplete;
    document.documentElement.lang = 'tr';
    await until(() => play(element)[0] === 'Oyna');
    element.lang = 'zh';
    await until(() => play(element)[0] === '开始');
  });

  it("takes the page's labels, and formats numbers for it", async () => {
    const element = await mount('lang="de"');
    element.labels = { score: 'Punkte' };
    element.edit({ type: 'score', by: 12_345 });
    await element.updateComplete;
    expect([textOf(element, '.stat'), find(element, '.frame').lang]).to.eql([
      'Punkte 12.345',
      'de',
    ]);
  });
});
