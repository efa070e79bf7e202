import { join } from 'node:path';
import ts from 'typescript';
import { root, sources } from '../../workspace.js';
import { privateNames } from './private-names.js';

/** The private names of the element and the core, which share the single files. */
export function privateNamesOfElement() {
  const folder = join(root, 'packages/element');
  const config = ts.readJsonConfigFile(join(folder, 'tsconfig.json'), (file) =>
    ts.sys.readFile(file),
  );
  const { fileNames, options } = ts.parseJsonSourceFileConfigFileContent(config, ts.sys, folder);
  const entries = [...sources]
    .filter(([id]) => /^@snake\/(core|element)\b/.test(id))
    .map(([, file]) => file);
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  return privateNames(ts.createProgram([...fileNames, ...entries], options, host), entries);
}
