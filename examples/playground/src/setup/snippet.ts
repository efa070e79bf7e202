import { rowsOf } from '../map/grid.js';
import { BOARD_IMAGE, entriesOf, type Setup } from './attributes.js';
import { htmlAttributesOf } from './board-image.js';
import { EMBED_PAGE, scriptsFor } from './files.js';

/** A piece of HTML source, with the class that colours it. */
export type Token = readonly [text: string, kind?: 'tag' | 'name' | 'value'];

const LINE_WIDTH = 80;
const ELIDED = '…';

function quote(value: string): string {
  // A lone < or > is a head in a map, whose rows should stay aligned. One that looks like a tag is
  // escaped, so that the snippet is also safe inside a script or a template.
  const text = value.replaceAll('&', '&amp;').replace(/<(?=[a-z/!?])/gi, '&lt;');
  const suitsJson = text.includes('"') && !text.includes("'");
  return suitsJson ? `'${text}'` : `"${text.replaceAll('"', '&quot;')}"`;
}

function attribute([name, value]: [string, string]): Token[] {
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

/** Without it, a phone lays a page out as for a desktop, and shrinks the game. */
const viewport: Token[] = [
  ['<meta', 'tag'],
  [' '],
  ...attribute(['name', 'viewport']),
  [' '],
  ...attribute(['content', 'width=device-width']),
  ['>', 'tag'],
];

/** ASCII reads the same in any page, whatever charset it has or lacks. */
const inAscii = ([text, kind]: Token): Token => [
  text.replace(/[\u{a0}-\u{10ffff}]/gu, (sign) => `&#x${sign.codePointAt(0)?.toString(16)};`),
  kind,
];

/** The HTML that puts a set-up on a page. */
export const snippetOf = (setup: Setup): Token[] => [
  ...viewport,
  ['\n'],
  ...scriptsFor(setup).flatMap(({ path }): Token[] => [
    ...element('script', [attribute(['src', path])]),
    ['\n'],
  ]),
  ...element('snake-game', htmlAttributesOf(setup).map(attribute)).map(inAscii),
];

/** What follows the path of `embed.html`. A frame takes attributes, and no styles. */
export function queryOf(setup: Setup): string {
  const query = new URLSearchParams(entriesOf({ ...setup, [BOARD_IMAGE]: undefined }));
  return `${query}`.replace(/=(?=&|$)/g, '').replace(/^./, '?$&');
}

/** The HTML for a site that allows no scripts. */
export function iframeOf(setup: Setup): Token[] {
  const attributes = {
    src: EMBED_PAGE.path + queryOf(setup),
    title: 'Snake',
    width: '100%',
    height: '560',
    style: 'border: 0',
    allow: 'gamepad; web-share; clipboard-write',
  };
  return [...viewport, ['\n'], ...element('iframe', Object.entries(attributes).map(attribute))];
}

/** The tag alone on one line, with long values left out. */
export function outlineOf(setup: Setup): Token[] {
  const brief = htmlAttributesOf(setup).map(([name, value]) =>
    attribute([name, /^.{0,30}$/.test(value) ? value : ELIDED]),
  );
  return element('snake-game', brief, Infinity);
}
