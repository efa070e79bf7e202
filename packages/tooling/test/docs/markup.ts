import { marked } from 'marked';
import { parseFragment } from 'parse5';
import { manualPages } from '../../src/docs/manual.js';

/** Every Markdown token of one type, nested ones included. */
export function tokensIn(markdown: string, type: string): any[] {
  const found: any[] = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

export interface Tag {
  name: string;
  parent?: string;
  attributes: Record<string, string>;
}

export function tagsIn(html: string): Tag[] {
  const below = (node: any): any[] =>
    (node.childNodes ?? []).flatMap((child) => [child, ...below(child)]);
  return below(parseFragment(html))
    .filter((node) => node.tagName)
    .map((node) => ({
      name: node.tagName,
      parent: node.parentNode.tagName,
      attributes: Object.fromEntries(node.attrs.map(({ name, value }) => [name, value])),
    }));
}

/** The manual's code blocks in these languages, each named by its page and line. */
export function snippets(...languages: string[]) {
  return manualPages().flatMap(({ path, text }) =>
    tokensIn(text, 'code')
      .filter(({ lang }) => languages.includes(lang))
      .map((token) => ({
        place: `${path}:${text.slice(0, text.indexOf(token.raw)).split('\n').length}`,
        language: token.lang as string,
        code: token.text as string,
      })),
  );
}
