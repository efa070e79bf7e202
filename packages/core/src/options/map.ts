import { toDirection } from '../board/heading.js';
import { refuse } from '../check/error.js';
import type { Cell, Segment } from '../types/geometry.js';
import type { GameOptions } from '../types/options.js';
import { MAX_PLAYERS, MAX_SIDE } from './schema.js';

export interface ParsedMap {
  /** The rows, without the white space around them. */
  readonly lines: readonly string[];
  readonly cols: number;
  /** In reading order. */
  readonly heads: readonly Segment[];
  readonly portals: readonly (readonly [Cell, Cell])[];
  /** The cells that have a sign of the legend, in reading order, each with the sign's name. */
  readonly drawn: readonly (readonly [Cell, string])[];
  /** Says where a cell is in the text as its author sees it. */
  readonly locate: (cell: Cell) => string;
}

const HEADS = '^>v<';

export function parseMap(text: string, legend: GameOptions['legend'] = {}): ParsedMap {
  // NFKC undoes what editors and keyboards do unasked: "…" for "...", and full-width signs.
  const plain = text.normalize('NFKC');
  // A minifier turns line breaks into spaces. No map has just one row, so that can be undone.
  const source = /[\r\n]/.test(plain.trim()) ? plain.split(/\r\n?|\n/) : plain.trim().split(/\s+/);
  const trimmed = source.map((line) => line.trim().replaceAll('V', 'v'));
  const top = trimmed.findIndex(Boolean);
  const lines = trimmed.slice(top, trimmed.findLastIndex(Boolean) + 1);
  const cols = lines[0]?.length ?? 0;
  const locate = ({ x, y }: Cell): string =>
    `at line ${top + y + 1}, column ${x + 1 + Math.max(0, source[top + y]?.search(/\S/) ?? 0)}`;

  if (Math.min(cols, lines.length) < 2 || Math.max(cols, lines.length) > MAX_SIDE) {
    refuse(
      'map',
      `must be 2 to ${MAX_SIDE} cells each way, a row to a line, not ${cols} by ${lines.length}`,
    );
  }

  const heads: Segment[] = [];
  const pairs: Cell[][] = [];
  const drawn: [Cell, string][] = [];
  lines.forEach((line, y) => {
    for (const { 0: sign, index: x } of line.matchAll(/[^#.]/gu)) {
      const cell = Object.freeze({ x, y });
      const name = legend[sign];
      const fits = HEADS.includes(sign)
        ? heads.push({ x, y, direction: toDirection(HEADS.indexOf(sign)) }) <= MAX_PLAYERS
        : /\d/.test(sign)
          ? (pairs[+sign] ??= []).push(cell) <= 2
          : name !== undefined && drawn.push([cell, name]);
      if (!fits) {
        refuse(
          'map',
          `has "${sign}" ${locate(cell)}: use "." for floor, "#" for a wall, up to 4 heads (${HEADS}), digits in pairs and the signs in legend`,
        );
      }
    }
    if (line.length !== cols) {
      refuse(
        'map',
        `has ${line.length} cells at line ${top + y + 1}, but ${cols} in its first row`,
      );
    }
  });

  const portals = pairs.filter(Boolean).map((pair) => {
    if (pair.length < 2) refuse('map', `has a portal with no twin ${locate(pair[0] as Cell)}`);
    return Object.freeze(pair as [Cell, Cell]);
  });
  return { lines, cols, heads, portals, drawn, locate };
}
