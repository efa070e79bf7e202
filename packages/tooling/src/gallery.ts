// Makes docs/gallery.md and its pictures from the built element: each theme and preset in mid-game.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createGame, presets, type Game, type GameOptions } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import type { SnakeGame } from '@snake/element';
import type { Browser } from 'playwright-core';
import { format, resolveConfig } from 'prettier';
import { launchChromium } from './pages.js';
import { root } from './workspace.js';

interface Shot {
  /** The picture's file name, without its extension. */
  readonly name: string;
  /** What the gallery shows under the picture. */
  readonly caption: string;
  /** Further attributes, which set the scene. */
  readonly scene?: string;
  /** How many foods player 1 has eaten. */
  readonly eaten?: number;
  readonly width?: number;
}

const script = await readFile(join(root, 'packages/element/dist/snake-game.min.js'), 'utf8');

const rules = (options: GameOptions) => `rules='${JSON.stringify(options)}'`;

const orchard = rules({
  foodKinds: [
    { kind: 'apple', weight: 2 },
    { kind: 'banana' },
    { kind: 'grapes' },
    { kind: 'cherry' },
    { kind: 'star', every: 8, lifetime: 30 },
  ],
});

const portals = `
  ................
  .1....####....2.
  ................
  ................
  ..#..........#..
  ..#.....>....#..
  ..#..........#..
  ................
  ................
  .2....####....1.
  ................`;

const hero: Shot = {
  name: 'hero',
  caption: 'theme="light"',
  scene: `grid-size="20x11" food="6" ${orchard}`,
  eaten: 20,
  width: 720,
};

const sections: Record<string, Shot[]> = {
  Themes: ['light', 'dark', 'lcd', 'neon', 'contrast'].map((theme) => ({
    name: `theme-${theme}`,
    caption: `theme="${theme}"`,
    scene: 'grid-size="16x11" food="3"',
  })),
  Presets: Object.keys(presets).map((preset) => ({
    name: `preset-${preset}`,
    caption: `preset="${preset}"`,
    eaten: 15,
  })),
  'On the board': [
    { name: 'snakes', caption: 'players="4"', scene: 'grid-size="20x14" food="4"', eaten: 5 },
    { name: 'portals', caption: 'map="…"', scene: `map="${portals}"` },
    {
      name: 'foods',
      caption: 'rules="…"',
      scene: `grid-size="16x11" food="6" ${rules({
        foodKinds: [
          ...['apple', 'banana', 'grapes', 'cherry'].map((kind) => ({ kind })),
          { kind: 'poison', deadly: true, lifetime: 60 },
          { kind: 'star', every: 4, lifetime: 30 },
        ],
      })}`,
      eaten: 8,
    },
    {
      name: 'sprites',
      caption: 'head-sprite="🐸" body-sprite="🍀" food-sprite="🐞"',
      scene: 'theme="dark" grid-size="16x11" food="3"',
    },
  ],
};

/** Lets a bot play until it has eaten enough and digested, and leaves its next turn waiting. */
function playTo(game: Game, eaten: number): Game {
  const bot = createSurvivor();
  for (let ticksLeft = 4; !game.result; game.step()) {
    for (const player of game.snakes.keys()) {
      const direction = bot(game, player);
      if (direction) game.turn(direction, player);
    }
    if ((game.snakes[0]?.eaten ?? 0) >= eaten && !ticksLeft--) break;
  }
  return game;
}

/** How good a picture a game makes: winding snakes away from the edges, and many kinds of food. */
function charm({ snakes, food, cols, rows, result }: Game): number {
  if (result || snakes.some(({ alive }) => !alive)) return -Infinity;
  let points = 2 * new Set(food.map(({ kind }) => kind)).size;
  for (const snake of snakes) {
    for (const [index, { x, y }] of snake.body().entries()) {
      if (snake.segment(index)?.direction !== snake.segment(index + 1)?.direction) points += 0.5;
      points -= 4 * ((x / cols - 0.5) ** 2 + (y / rows - 0.5) ** 2);
    }
  }
  return points;
}

const bestOfSeeds = (options: GameOptions, eaten: number) =>
  Array.from({ length: 60 }, (_, seed) => playTo(createGame({ ...options, seed }), eaten)).reduce(
    (best, game) => (charm(game) > charm(best) ? game : best),
  );

async function shoot(browser: Browser, shot: Shot): Promise<void> {
  const { name, caption, scene = '', eaten = 12, width = 424 } = shot;
  const viewport = { width, height: Math.round(width * 1.3) };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 2 });
  await page.clock.install({ time: 0 });
  // The first of two equal attributes wins, so a scene can spell out what a caption shortens.
  await page.setContent(`<body style="margin:0;font-family:sans-serif">
    <snake-game ${scene} ${caption} ${scene && 'hud="score length"'} storage="none"></snake-game>`);
  await page.addScriptTag({ content: script });
  const element = page.locator('snake-game');
  await page.waitForFunction(() =>
    document.querySelector('snake-game')?.shadowRoot?.querySelector('canvas[width]'),
  );
  await page.clock.pauseAt(60_000);

  const options = await element.evaluate(({ game }: SnakeGame) => game.options);
  const game = bestOfSeeds(options, eaten);
  await element.evaluate((snake: SnakeGame, snapshot) => {
    snake.restore(snapshot);
    snake.resume();
  }, game.snapshot());
  // One move, and most of its glide.
  await page.clock.runFor(Math.round(game.tickMs * 1.8));
  const path = join(root, `docs/images/${name}.png`);
  await page.locator('[part=frame]').screenshot({ path, omitBackground: true });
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
  for (const shot of [hero, ...Object.values(sections).flat()]) await shoot(browser, shot);
} finally {
  await browser.close();
}

const filepath = join(root, 'docs/gallery.md');
const markdown = [
  '# Gallery',
  'Each theme and preset in mid-game. [Styling](styling.md) says how to change them.\n' +
    '`npm run gallery` makes this page and its pictures.',
  ...Object.entries(sections).flatMap(([title, shots]) => [`## ${title}`, table(shots)]),
].join('\n\n');
await writeFile(filepath, await format(markdown, { ...(await resolveConfig(filepath)), filepath }));
