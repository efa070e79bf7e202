import { parse, type AnyNode, type Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { limits } from '../limits.js';
import { THROWN_AT } from '../types/guest.js';

/** A statement that does nothing, but that QuickJS keeps, with its line. */
const LANDMARK = "''.length;";

export interface PreparedSource {
  readonly code: string;
  readonly type: 'module' | 'global';
}

type Insertion = readonly [at: number, text: string];

const isLoop = (node: AnyNode): boolean =>
  node.type === 'LabeledStatement' ? isLoop(node.body) : /^(While|DoWhile|For)/.test(node.type);

/**
 * QuickJS blames an endless loop on whatever stands before the loop, and knows no line for a throw
 * of something that is not an error. These marks mend both, and move no line.
 */
function marksFor(program: Program): Insertion[] {
  const marks: Insertion[] = [];
  fullAncestor(program, (node, _, ancestors) => {
    if (node.type === 'ThrowStatement') {
      const { argument, loc } = node;
      marks.push([argument.start, `(${THROWN_AT}=${loc?.start.line ?? 1},`], [argument.end, ')']);
    } else if (isLoop(node) && ancestors.at(-2)?.type !== 'LabeledStatement') {
      marks.push([node.start, `{${LANDMARK}`], [node.end, '}']);
    }
  });
  return marks.sort(([a], [b]) => a - b);
}

function mark(source: string, sourceType: 'script' | 'module'): string | undefined {
  try {
    const program = parse(source, { ecmaVersion: 'latest', sourceType, locations: true });
    let [code, done] = ['', 0];
    for (const [at, text] of marksFor(program)) {
      code += source.slice(done, at) + text;
      done = at;
    }
    return code + source.slice(done);
  } catch {
    // It is of the other type, or nests too deeply to mark, or has a mistake that QuickJS will name.
    return undefined;
  }
}

/** A file with no `import` or `export` runs as Node would run it: in a function, which is not strict. */
function prepare(source: string): PreparedSource {
  const script = mark(source, 'script')?.replace(/^#!/, '//');
  if (script === undefined) return { code: mark(source, 'module') ?? source, type: 'module' };
  return { code: `(function () {${script}\n}).call(exports);`, type: 'global' };
}

/** A thread meets each bot of its league again and again. */
const prepared = new Map<string, PreparedSource>();

export function prepareSource(source: string): PreparedSource {
  const known = prepared.get(source) ?? prepare(source);
  if (prepared.size > limits.entrants) prepared.clear();
  prepared.set(source, known);
  return known;
}
