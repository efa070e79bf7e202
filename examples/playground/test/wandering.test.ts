import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { crash, defaults, home, linkFor, open, raceLink, stage } from './visitor.js';

const SEED = 2;
const STEPS = 30;
const [COLS, ROWS] = [24, 16];

/** What a visitor could see, read in one go. */
const look = (page: Page) =>
  page.evaluate(() => {
    const text = (selector: string) => document.querySelector(selector)?.textContent ?? '';
    const shown = document.querySelector<any>('#play snake-game');
    const pasted = Object.assign(document.createElement('div'), { innerHTML: text('pre') });
    const embedded = document.importNode(pasted.querySelector<any>('snake-game'), true);
    const tagOf = ({ attributes }: Element) =>
      [...attributes]
        .filter(({ name }) => !['tabindex', 'replay'].includes(name))
        .map(({ name, value }) => `${name}=${value.replace(/\s/g, '')}`)
        .sort();
    const rulesOf = ({ game }: any) => JSON.stringify({ ...game.options, seed: '' });
    const tags = [tagOf(shown), tagOf(embedded)];
    // The visitor's own page has no race in its address.
    embedded.removeAttribute('share');
    const walls = [...document.querySelectorAll('.map > .walls')].flatMap((path) =>
      [...path.getAttribute('d')!.matchAll(/M(\d+)\S* 0\./g)].map(([, x]) => Number(x)),
    );
    return {
      tags,
      rules: [rulesOf(shown), rulesOf(embedded)],
      walls,
      caption: text('.caption-bar'),
      canGoBack: (window as any).navigation.canGoBack,
      canGoForward: (window as any).navigation.canGoForward,
    };
  });

it('loses no stroke, and embeds the game on show, on a walk with every kind of move', async () => {
  const page = await open();
  await crash(page);
  await page.clock.pauseAt('2030-01-01');
  let state = SEED * 7919;
  const random = (below: number) => (state = (state * 48271) % 0x7fffffff) % below;
  const press = (name: string) => page.locator(`:is(button, a):text-is("${name}")`).first().click();
  const entry = () => page.evaluate(() => (window as any).navigation.currentEntry.key);
  /** Each stroke is a wall on the top row, in a column of its own. */
  const strokes: number[] = [];
  let seen = await look(page);

  const arriving = (leave: () => Promise<unknown>) => async () => {
    const before = await entry();
    await leave();
    await expect.poll(entry).not.toBe(before);
    await page.waitForFunction(() => history.state ?? document.querySelector('#play .problem'));
  };
  const follow = (link: () => Promise<string> | string) =>
    arriving(async () => page.goto(await link()));

  const moves = {
    async stroke() {
      const board = page.locator('.map-board');
      const { width, height } = (await board.boundingBox())!;
      const x = strokes.push(strokes.length) - 1;
      await board.click({ position: { x: ((x + 0.5) * width) / COLS, y: height / ROWS / 2 } });
    },
    // Until then, the address is behind the work.
    wait: () => page.clock.fastForward(1000),
    back: arriving(() => page.goBack()),
    forward: arriving(() => page.goForward()),
    async reload() {
      await page.reload();
      await stage(page).waitFor();
    },
    reset: arriving(() => press('Reset')),
    // The anchor that is already in the address would make no entry.
    section: arriving(() => press(page.url().endsWith('#draw') ? 'Embed' : 'Map')),
    link: follow(() => linkFor({ ...defaults, seed: `${random(1e6)}` })),
    cutLink: follow(() => `${home}#v1-${random(1e6)}`),
    race: follow(() => raceLink(`${random(1e6)}`)),
    watch: arriving(() => press('Watch replay')),
    play: arriving(() => press('Play it yourself')),
  };

  const walk: string[] = [];
  while (walk.length < STEPS || new Set(walk).size < Object.keys(moves).length) {
    const likely = [
      strokes.length < COLS && 'stroke',
      strokes.length < COLS && walk.at(-1) !== 'stroke' && 'stroke',
      seen.canGoBack && 'back',
      seen.caption.includes('Watch replay') && 'watch',
      seen.caption.includes('Play it yourself') && 'play',
    ];
    const others = [
      seen.canGoForward && 'forward',
      'reload',
      'reset',
      'link',
      'cutLink',
      'race',
      'section',
      'wait',
    ];
    const untried = [...likely, ...others].filter((move) => !walk.includes(move));
    const choices = [...likely, ...likely, ...likely, ...others, ...untried, ...untried].filter(
      Boolean,
    );
    const move = choices[random(choices.length)] as keyof typeof moves;
    walk.push(move);
    await moves[move]();

    seen = await look(page);
    const story = walk.join(' ');
    expect(seen.walls, story).toEqual(expect.arrayContaining(strokes));
    expect(seen.tags[0], story).toEqual(seen.tags[1]);
    const isExplained = /This is a replay|A friend’s race/.test(seen.caption);
    if (!isExplained) expect(seen.rules[0], story).toBe(seen.rules[1]);
  }
});
