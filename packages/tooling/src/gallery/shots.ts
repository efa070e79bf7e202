import { presets, type GameOptions, type GameView } from '@snake/core';

export interface Shot {
  /** The picture's file name, without its extension. */
  readonly name: string;
  /** What the gallery shows under the picture. */
  readonly caption: string;
  /** Further attributes, which set the scene. */
  readonly scene?: string;
  /** How many foods player 1 has eaten. */
  readonly eaten?: number;
  readonly width?: number;
  /** A moving picture, or one of the menu. Any other is a still from mid-game. */
  readonly kind?: 'film' | 'menu';
  /** Whether the game, once that is eaten, shows what the picture is for. */
  readonly isTelling?: (game: GameView) => boolean;
}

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

export const hero: Shot = {
  name: 'hero',
  caption: 'theme="light"',
  scene: `grid-size="20x11" food="6" ${orchard}`,
  eaten: 20,
  width: 640,
  kind: 'film',
};

export const arcade: Shot = {
  name: 'arcade',
  caption: 'menu mode="holes magnet" seed="arcade"',
  width: 520,
  kind: 'menu',
};

export const sections: Record<string, Shot[]> = {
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
