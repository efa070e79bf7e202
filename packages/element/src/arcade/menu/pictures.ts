// A picture and a name for each value that the menu can offer.
import { html, type TemplateResult } from 'lit';
import { lookOf } from '../../modes/registry.js';
import type { Words } from '../../text/words.js';
import { lightColors } from '../../theme/colors.js';
import { themes, type ThemeName } from '../../theme/themes.js';
import { modeLabel } from '../../view/mode-words.js';
import { text } from '../../view/text.js';
import { outline, outlines } from '../icons.js';
import type { Section } from './choices.js';
import { standardValues } from './options.js';

/** Repeats a shape at each of some places. */
const stamped = (shape: string, places: readonly string[] = []) =>
  outline(places.map((place) => `M${place}${shape}`).join(''));

/** One to three chevrons. */
function speed(tickMs: number): TemplateResult {
  if (tickMs > 160) return stamped('l6 6-6 6', ['9 6']);
  return stamped('l6 6-6 6', tickMs > 100 ? ['6 6', '13 6'] : ['2 6', '9 6', '16 6']);
}

/** A board, which grows with its width. */
function size(cols: number): TemplateResult {
  const half = Math.min(10.5, 1 + 0.4 * cols);
  return outline(`M${12 - half} ${12 - 0.9 * half}h${2 * half}v${1.8 * half}h${-2 * half}z`);
}

/** Fruit, laid out as on a die. */
function food(count: number): TemplateResult {
  if (count < 3) return stamped('a5.5 5.5 0 1 0 .1 0l2-4', ['12 9']);
  const corners = count < 5 ? [] : ['5 3', '19 17'];
  return stamped('a2 2 0 1 0 .1 0', ['19 3', '12 10', '5 17', ...corners]);
}

/** A snake for each. */
const opponents = (count: number) =>
  stamped(
    'q3-4 6 0t6 0h3m0-1a1 1 0 1 0 .1 0',
    [['4 12'], ['4 8', '4 17'], ['4 5', '4 12', '4 19']][count - 1],
  );

/** A corner of the board in the theme's colours. `auto` is half light and half dark. */
function theme(name: string): TemplateResult {
  const colorsOf = (each: ThemeName) => ({ ...lightColors, ...themes[each].colors });
  const isAuto = name === 'auto';
  const { board, body, food } = colorsOf(isAuto ? 'light' : (name as ThemeName));
  return html`<svg class="sample" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M0 0h24v24H0z" fill=${board} stroke="none" />
    <path d="M24 0v24H0z" fill=${isAuto ? colorsOf('dark').board : board} stroke="none" />
    <path d="M5 18V7h7" stroke=${body} stroke-width="4" />
    <path d="M18 16h0" stroke=${food} stroke-width="6" />
  </svg>`;
}

export function pictureOf(words: Words, section: Section, value: string): TemplateResult {
  const amount = parseInt(value);
  if (section === 'theme') return theme(value);
  if (section === 'mode') {
    const { icon } = lookOf(value);
    const [initial = ''] = modeLabel(words, value);
    return icon ? outline(icon) : html`<strong aria-hidden="true">${text(initial)}</strong>`;
  }
  if (!amount) return outline(outlines[value === 'fill' ? 'fill' : 'none']);
  return { speed, size, food, opponents }[section](amount);
}

const speedNames = ['slow', 'normal', 'fast'];

export function nameOf(words: Words, section: Section, value: string): string {
  const amount = parseInt(value);
  if (section === 'mode') return modeLabel(words, value);
  if (section === 'speed') {
    const name = speedNames[standardValues.speed.indexOf(value)];
    return name ? words.word(`arcade.${name}`) : words.word('milliseconds', amount);
  }
  if (Number.isNaN(amount)) return words.word(`arcade.${value}`) || value;
  return value
    .split('x')
    .map((figure) => words.number(Number(figure)))
    .join('×');
}
