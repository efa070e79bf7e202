import type { ClassMember } from 'custom-elements-manifest';
import { element } from './element.js';
import { membersOf } from './interfaces.js';

/** A row of a table, by the headings of its columns. */
type Row = Record<string, string | undefined>;

const code = (text?: string) => text && `\`${text}\``;
const oneLine = (text = '') => text.replace(/\s+/g, ' ').trim();

/** A default is code if it is a literal, and otherwise words, such as "random". */
const defaultOf = ({ default: text }: { default?: string }) =>
  /^([\d.]+|true|false|['[{].*)$/.test(text ?? '') ? code(text) : text;

const typeOf = (text?: string) =>
  text === 'void' ? undefined : code(oneLine(text).replace(/^\| |(?<=\() |, (?=\))/g, ''));

function rows<Entry extends { name: string; description?: string }>(
  heading: string,
  entries: Entry[] = [],
  more?: (entry: Entry) => Row,
): Row[] {
  return entries.map((entry) => {
    if (!entry.description) throw new Error(`${heading} "${entry.name}" has no JSDoc.`);
    return { [heading]: code(entry.name), ...more?.(entry), Meaning: entry.description };
  });
}

const memberRows = (heading: string, members?: ClassMember[], typeHeading = 'Type') =>
  rows(heading, members, (member) => {
    if (member.kind === 'field') {
      // An optional property can always be unset, which the table need not repeat.
      const text = member.type?.text.replace(/null \| undefined$/, 'null');
      return { [typeHeading]: typeOf(text), Default: defaultOf(member) };
    }
    const parameters = (member.parameters ?? []).map((each) =>
      each.optional || each.default ? `${each.name}?` : each.name,
    );
    return {
      [heading]: code(`${member.name}(${parameters.join(', ')})`),
      [typeHeading]: typeOf(member.return?.type?.text),
      Default: undefined,
    };
  });

function rowsOf(name: string): Row[] {
  switch (name) {
    case 'attributes':
      return rows('Attribute', element.attributes, (each) => ({ Default: defaultOf(each) }));
    case 'properties':
      return memberRows(
        'Property',
        element.members?.filter((member) => member.kind === 'field' && !('attribute' in member)),
      );
    case 'methods':
      return memberRows(
        'Method',
        element.members?.filter(({ kind }) => kind === 'method'),
        'Returns',
      );
    case 'css-properties':
      return rows('Property', element.cssProperties);
    default:
      return memberRows('Name', membersOf(name));
  }
}

function table(name: string): string {
  const body = rowsOf(name);
  if (!body[0]) throw new Error(`The source documents nothing for the "${name}" table.`);
  const headings = Object.keys(body[0]).filter((heading) => body.some((row) => row[heading]));
  return [
    headings,
    headings.map(() => '---'),
    ...body.map((row) => headings.map((each) => oneLine(row[each]))),
  ]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

/** Puts a fresh table between each pair of reference markers. */
export const fillReferences = (markdown: string): string =>
  markdown.replace(
    /^(<!-- reference: (\S+) -->)[^]*?(<!-- \/reference -->)/gm,
    (_, open: string, name: string, close: string) => `${open}\n\n${table(name)}\n\n${close}`,
  );
