import { element } from './element.js';
import { membersOf, type Entry, type Member } from './source.js';

/** A row of a table, by the headings of its columns. */
type Row = Record<string, string | undefined>;

const code = (text?: string) => text && `\`${text}\``;

/** A default is code if it is a literal, and otherwise words, such as "random". */
const defaultOf = ({ default: text }: Entry) =>
  /^([\d.]+|true|false|['[{].*)$/.test(text ?? '') ? code(text) : text;

function call({ name, parameters }: Member): string {
  const list = parameters?.map((each) => each.name + (each.optional ? '?' : ''));
  return list ? `${name}(${list.join(', ')})` : name;
}

function rows<T extends Entry>(heading: string, entries: T[], more?: (entry: T) => Row): Row[] {
  return entries.map((entry) => {
    if (!entry.description) throw new Error(`${heading} "${entry.name}" has no JSDoc.`);
    return { [heading]: code(entry.name), ...more?.(entry), Meaning: entry.description };
  });
}

const memberRows = (heading: string, members: Member[], typeHeading = 'Type') =>
  rows(heading, members, (member) => ({
    [heading]: code(call(member)),
    [typeHeading]: member.type === 'void' ? undefined : code(member.type),
    Default: defaultOf(member),
  }));

function rowsOf(name: string): Row[] {
  switch (name) {
    case 'attributes':
      return rows('Attribute', element.attributes, (each) => ({ Default: defaultOf(each) }));
    case 'properties':
      return memberRows(
        'Property',
        element.fields.filter((field) => !field.attribute),
      );
    case 'methods':
      return memberRows('Method', element.methods, 'Returns');
    case 'events':
      return rows('Event', element.events, ({ type }) => ({
        '`detail`': code(type?.replace(/^CustomEvent<(.*)>$/, '$1')),
      }));
    case 'slots':
      return rows('Slot', element.slots);
    case 'parts':
      return rows('Part', element.parts);
    case 'states':
      return rows('State', element.states);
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
    ...body.map((row) => headings.map((each) => row[each] ?? '')),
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
