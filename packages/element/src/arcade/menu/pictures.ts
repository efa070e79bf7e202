// A picture for each value that the menu can offer.
import { html, svg, type TemplateResult } from 'lit';
import { lookOf } from '../../modes/registry.js';
import { lightColors, type ColorName } from '../../theme/colors.js';
import { themes, type ThemeName } from '../../theme/themes.js';
import { outlines } from '../icons.js';
import { apple, classic, scenes, snake, type Scene } from './scenes.js';
import type { Section } from './choices.js';

/** A scene on a bit of board. `colorOf` is by default the theme on show, with the page's colours. */
function drawn(
  scene: Scene,
  colorOf = (color: ColorName) => `var(--_${color})`,
  viewBox = '0 0 48 48',
): TemplateResult {
  const board: Scene = [
    ['board', 'M-4-4H48V48H-4Z'],
    ['checker', 'M0 0H48V16H0ZM0 32H48V48H0ZM16 0H32V48H16Z'],
  ];
  return html`<svg class="scene" viewBox=${viewBox} aria-hidden="true">
    ${[...board, ...scene].map(([color, path, width, opacity = 1]) => {
      const [fill, stroke] = width ? ['none', colorOf(color)] : [colorOf(color), 'none'];
      return svg`<path d=${path} fill=${fill} stroke=${stroke} stroke-width=${width ?? 0} opacity=${opacity} />`;
    })}
  </svg>`;
}

/** An outline in a box of 24 by 24, as a look's `icon` is. */
export const outlined = (path: string): TemplateResult =>
  drawn([['body', path, 2]], undefined, '-4 -4 32 32');

/** A look's `icon` comes first, since a page may give a built-in mode's name to its own. */
function mode(name: string): TemplateResult {
  const { icon } = lookOf(name);
  const scene = name ? Object.hasOwn(scenes, name) && scenes[name] : classic;
  return scene && !icon ? drawn(scene) : outlined(icon ?? outlines.mode);
}

/** More streaks behind a faster snake. */
function speed(tickMs: number): Scene {
  const streaks =
    tickMs > 160 ? 'M10 24h3' : tickMs > 100 ? 'M6 20h8M6 28h8' : 'M2 15h20M1 24h12M2 33h20';
  return [['portal', streaks, 2.5], ...snake('M22 24H38', 38, 24)];
}

/** On a larger board, the snake is smaller. */
function size(cols: number): Scene {
  const cells = Math.min(9, Math.max(3, Math.round(cols / 3) || 9));
  const side = 48 / cells;
  const lines = Array.from({ length: cells }, (_, i) => `M${i * side} 0V48M0 ${i * side}H48`);
  const middle = (Math.floor(cells / 2) + 0.5) * side;
  return [
    ['frame', lines.join(''), 0.7],
    ['body', `M${side / 2} ${middle}H${middle}`, 0.7 * side],
    ['food', `M${48 - side / 2} ${side / 2}h.1`, 0.7 * side],
  ];
}

/** Fruit, laid out as on a die. */
const food = (count: number): Scene =>
  [apple(24, 25), apple(38, 12), apple(10, 38), apple(10, 12), apple(38, 38)]
    .slice(0, count)
    .flat();

const opponents = (count: number): Scene =>
  (['body', 'body-2', 'body-3', 'body-4'] as const).slice(0, count + 1).flatMap((color, index) => {
    const y = 24 + 12 * index - 6 * count;
    return index % 2 ? snake(`M44 ${y}H18`, 18, y, color) : snake(`M4 ${y}H30`, 30, y, color);
  });

/** The classic scene in another theme's colours. `auto` is light, with a dark corner. */
function theme(name: string): TemplateResult {
  const isAuto = name === 'auto';
  const colors = { ...lightColors, ...themes[isAuto ? 'light' : (name as ThemeName)].colors };
  const corner: Scene = isAuto ? [['pupil', 'M48 0V48H0Z']] : [];
  return drawn([...corner, ...classic], (color) => colors[color]);
}

export function pictureOf(section: Section, value: string): TemplateResult {
  if (section === 'mode' || section === 'theme') return { mode, theme }[section](value);
  return drawn({ speed, size, food, opponents }[section](parseInt(value)));
}
