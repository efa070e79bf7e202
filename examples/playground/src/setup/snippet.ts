import { rowsOf } from '../map/grid.js';
import { entriesOf, type Attribute, type Setup } from './attributes.js';

/** A piece of HTML source, with the class that colours it. */
export type Token = readonly [text: string, kind?: 'tag' | 'name' | 'value'];

export const SCRIPT_FILE = 'snake-game.min.js';
const LINE_WIDTH = 80;
const ELIDED = '…';

function quote(value: string): string {
  // A lone < or > is a head in a map, whose rows should stay aligned. One that looks like a tag is
  // escaped, so that the snippet is also safe inside a script or a template.
  const text = value.replaceAll('&', '&amp;').replace(/<(?=[a-z/!?])/gi, '&lt;');
  const suitsJson = text.includes('"') && !text.includes("'");
  return suitsJson ? `'${text}'` : `"${text.replaceAll('"', '&quot;')}"`;
}

function attribute([name, value]: [Attribute | 'src', string]): Token[] {
  if (!value) return [[name, 'name']];
  const text =
    name === 'map' && value !== ELIDED ? `${['', ...rowsOf(value)].join('\n    ')}\n  ` : value;
  return [[name, 'name'], ['='], [quote(text), 'value']];
}

function element(tag: string, attributes: Token[][], width = LINE_WIDTH): Token[] {
  const inline = `<${tag} ${attributes.map(textOf).join(' ')}></${tag}>`;
  const fits = inline.length <= width && !inline.includes('\n');
  return [
    [`<${tag}`, 'tag'],
    ...attributes.flatMap((tokens): Token[] => [[fits ? ' ' : '\n  '], ...tokens]),
    [`${fits ? '' : '\n'}></${tag}>`, 'tag'],
  ];
}

export const textOf = (tokens: readonly Token[]): string => tokens.map(([text]) => text).join('');

/** The HTML that puts a set-up on a page. */
export const snippetOf = (setup: Setup): Token[] => [
  ...element('script', [attribute(['src', SCRIPT_FILE])]),
  ['\n'],
  ...element('snake-game', entriesOf(setup).map(attribute)),
];

/** The tag alone on one line, with long values left out. */
export function outlineOf(setup: Setup): Token[] {
  const brief = entriesOf(setup).map(([name, value]) =>
    attribute([name, /^.{0,30}$/.test(value) ? value : ELIDED]),
  );
  return element('snake-game', brief, Infinity);
}
