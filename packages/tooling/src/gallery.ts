// Makes docs/gallery.md and the manual's pictures from the built element, in mid-game.
// Usage: npm run gallery -- [the start of the pictures' names]
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Mode } from '@snake/core';
import * as builtIn from '@snake/core/modes';
import type { SnakeGame } from '@snake/element';
import type { Browser, Page } from 'playwright-core';
import { format, resolveConfig } from 'prettier';
import { bestOfSeeds, turnsAfter } from './gallery/casting.js';
import { film } from './gallery/film.js';
import { modeShots } from './gallery/mode-shots.js';
import { arcade, hero, sections, type Shot } from './gallery/shots.js';
import { launchChromium } from './pages.js';
import { root } from './workspace.js';

const FILMED_TICKS = 100;

const script = await readFile(join(root, 'packages/element/dist/snake-arcade.min.js'), 'utf8');

/** Opens a shot's tag in a page whose clock is paused. */
async function open(browser: Browser, shot: Shot): Promise<Page> {
  const { caption, scene = '', width = 424, kind } = shot;
  const viewport = { width, height: Math.round(width * 1.3) };
  const page = await browser.newPage({ viewport, deviceScaleFactor: kind === 'film' ? 1 : 2 });
  await page.clock.install({ time: 0 });
  // The first of two equal attributes wins, so a scene can spell out what a caption shortens.
  await page.setContent(`<body style="margin:0;font-family:sans-serif">
    <snake-game ${scene} ${caption} ${scene && 'hud="score length"'} storage="none"></snake-game>`);
  await page.addScriptTag({ content: script });
  await page.waitForFunction(() =>
    document.querySelector('snake-game')?.shadowRoot?.querySelector('canvas[width]'),
  );
  await page.clock.pauseAt(60_000);
  return page;
}

/** Puts a page's game in mid-play. */
async function cast(page: Page, shot: Shot): Promise<void> {
  const element = page.locator('snake-game');
  // A mode's code cannot leave the page, so it is found again by its name.
  const options = await element.evaluate(({ game }: SnakeGame) => ({ ...game.options, modes: [] }));
  const modes = Object.values<Mode>(builtIn).filter((mode) => shot.name === `mode-${mode.name}`);
  const game = bestOfSeeds({ ...options, modes }, shot);
  const turns = shot.kind === 'film' ? turnsAfter(game, FILMED_TICKS) : [];
  await element.evaluate(
    (snake: SnakeGame, { snapshot, turns }) => {
      snake.restore(snapshot);
      snake.resume();
      snake.addEventListener('snake-tick', () => {
        const turn = turns.shift();
        if (turn) snake.turn(turn);
      });
    },
    { snapshot: game.snapshot(), turns },
  );
  // One move, and most of its glide.
  await page.clock.runFor(Math.round(game.tickMs * 1.8));
}

async function shoot(browser: Browser, shot: Shot): Promise<void> {
  const page = await open(browser, shot);
  const path = join(root, `docs/images/${shot.name}.png`);
  if (shot.kind === 'menu') await page.locator('[part~=menu-button]').click();
  else await cast(page, shot);
  if (shot.kind === 'film') await film(page, path);
  else await page.locator('[part=frame]').screenshot({ path, omitBackground: true });
  await page.close();
}

function table(shots: Shot[]): string {
  const cells = shots.map(
    ({ name, caption }) =>
      `![A game with ${caption.replaceAll('"', '')}](images/${name}.png)<br>\`${caption}\``,
  );
  const rows = ['| | |', '| - | - |'];
  while (cells.length) rows.push(`| ${cells.shift() ?? ''} | ${cells.shift() ?? ''} |`);
  return rows.join('\n');
}

await mkdir(join(root, 'docs/images'), { recursive: true });
const browser = await launchChromium();
try {
  for (const shot of [hero, arcade, ...Object.values(sections).flat(), ...modeShots])
    if (shot.name.startsWith(process.argv[2] ?? '')) await shoot(browser, shot);
} finally {
  await browser.close();
}

const filepath = join(root, 'docs/gallery.md');
const markdown = [
  '# Gallery',
  'Each theme and preset in mid-game. [Styling](styling.md) says how to change them, and\n' +
    '[Modes](modes.md) has a picture of each mode.\n' +
    '`npm run gallery` makes this page and its pictures.',
  ...Object.entries(sections).flatMap(([title, shots]) => [`## ${title}`, table(shots)]),
].join('\n\n');
await writeFile(filepath, await format(markdown, { ...(await resolveConfig(filepath)), filepath }));
