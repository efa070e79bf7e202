import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { root } from '../../src/workspace.js';
import { snippets } from './markup.js';

const tooling = join(root, 'packages/tooling');
const wrong = {
  place: 'wrong',
  code: "import { createGame } from '@snake/core'; createGame({ colls: 9 });",
};

/** Type-checks snippets as a user would: against the built packages. Gives each one's errors. */
function typeErrors(list: ReturnType<typeof snippets>, strict: boolean) {
  const files = new Map(
    list.map((each, i) => [join(tooling, `snippet-${i}.${each.language}`), each.code]),
  );
  const options: ts.CompilerOptions = {
    strict,
    checkJs: true,
    noEmit: true,
    skipLibCheck: true,
    types: ['node'],
    jsx: ts.JsxEmit.ReactJSX,
    module: ts.ModuleKind.Preserve,
    moduleDetection: ts.ModuleDetectionKind.Force,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => files.get(resolve(file)) ?? ts.sys.readFile(file);
  const program = ts.createProgram([...files.keys()], options, host);
  return [...files.keys()].map((file) =>
    ts.formatDiagnostics(ts.getPreEmitDiagnostics(program, program.getSourceFile(file)), host),
  );
}

// Plain JavaScript cannot say that a query finds its element, so it is checked less strictly.
describe.each([
  { languages: ['js', 'jsx'], strict: false },
  { languages: ['ts', 'tsx'], strict: true },
])('$languages snippets', ({ languages, strict }) => {
  // Angular's recipe needs Angular, which only packages/recipes installs.
  const list = snippets(...languages).filter(({ code }) => !code.includes('@angular/'));
  const errors = typeErrors([...list, { ...wrong, language: languages[0] }], strict);

  list.forEach(({ place }, i) => {
    it(`${place} type-checks`, () => expect(errors[i]).toBe(''));
  });

  it('are refused with a misspelled option', () => expect(errors.at(-1)).toContain('colls'));
});

function runsWithoutAPage({ code }: { code: string }) {
  const imports = ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName);
  const needsAHost =
    /\b(document\.|window\.|localStorage\.|requestAnimationFrame\(|setInterval\(|fetch\(|serverBot\(|declare )/;
  return (
    imports.length > 0 &&
    imports.every((id) => /^(@snake\/(core|contest)|node:)/.test(id)) &&
    !needsAHost.test(code)
  );
}

/** A comment after `console.log(...)` is the line that it prints. */
const promisedOutput = (code: string) =>
  [...code.matchAll(/console\.log\(.*\); \/\/ (.+)/g)].map(([, line]) => line);

function runInNode(code: string) {
  const input = ts.transpile(code, {
    module: ts.ModuleKind.ESNext,
    target: ts.ScriptTarget.ES2022,
  });
  const options = {
    input,
    env: { NO_COLOR: '1' },
    cwd: tooling,
    encoding: 'utf8',
    timeout: 100_000,
  } as const;
  return spawnSync(process.execPath, ['--input-type=module'], options);
}

describe('snippets that need no page', () => {
  it.each(snippets('js', 'ts').filter(runsWithoutAPage))(
    '$place runs and prints what it says',
    ({ code }) => {
      const { status, stdout, stderr } = runInNode(code);
      expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
      expect(stdout.split('\n')).toEqual(expect.arrayContaining(promisedOutput(code)));
    },
  );

  it('fail when they throw', () => {
    expect(runsWithoutAPage(wrong)).toBe(true);
    expect(runInNode(wrong.code)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('colls'),
    });
  });
});
