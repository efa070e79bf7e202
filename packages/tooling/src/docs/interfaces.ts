// Reads interfaces and their JSDoc through the TypeScript compiler. A manifest has no place for them.
import { join } from 'node:path';
import type { ClassMember } from 'custom-elements-manifest';
import ts from 'typescript';
import { root, sources } from '../workspace.js';

const entries = [...sources].filter(([id]) => !id.startsWith('@snake/tooling'));
const configFile = ts.readConfigFile(join(root, 'tsconfig.base.json'), (file) =>
  ts.sys.readFile(file),
);
const { options } = ts.parseJsonConfigFileContent(configFile.config, ts.sys, root);
const program = ts.createProgram(
  entries.map(([, file]) => file),
  { ...options, lib: undefined },
);
const checker = program.getTypeChecker();
const interfaces = program
  .getSourceFiles()
  .filter((file) => !file.fileName.includes('/node_modules/'))
  .flatMap((file) => file.statements.filter(ts.isInterfaceDeclaration));

/** The declarations of all that the packages export. */
const exported = new Set(
  entries.flatMap(([, file]) => {
    const entry = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile);
    return checker.getExportsOfModule(entry as ts.Symbol).flatMap((symbol) => {
      const isAlias = symbol.flags & ts.SymbolFlags.Alias;
      return (isAlias ? checker.getAliasedSymbol(symbol) : symbol).declarations ?? [];
    });
  }),
);

const tagOf = (node: ts.Node, name: string) =>
  ts.getJSDocTags(node).find((tag) => tag.tagName.text === name);

function toMember(symbol: ts.Symbol, node: ts.Declaration): ClassMember {
  const { name } = symbol;
  const description = ts.displayPartsToString(symbol.getDocumentationComment(checker));
  const signature = ts.isMethodSignature(node) && checker.getSignatureFromDeclaration(node);
  if (signature) {
    const parameters = node.parameters.map((parameter) => ({
      name: parameter.name.getText(),
      optional: checker.isOptionalParameter(parameter),
    }));
    const type = { text: checker.typeToString(signature.getReturnType()) };
    return { kind: 'method', name, description, parameters, return: { type } };
  }
  return {
    kind: 'field',
    name,
    description,
    type: { text: (node as ts.HasType).type?.getText() ?? 'unknown' },
    default: ts.getTextOfJSDocComment(tagOf(node, 'default')?.comment),
  };
}

/** The members that an interface adds to the ones it extends, as a manifest would describe them. */
export function membersOf(name: string): ClassMember[] {
  const named = interfaces.filter((node) => node.name.text === name);
  const found = named.length > 1 ? named.filter((node) => exported.has(node)) : named;
  const [owner] = found;
  if (!owner || found.length > 1) {
    throw new Error(`The source has ${found.length} interfaces named ${name}.`);
  }
  return checker
    .getTypeAtLocation(owner)
    .getProperties()
    .flatMap((symbol) => {
      const [node] = symbol.declarations ?? [];
      return node?.parent === owner && !tagOf(node, 'internal') ? toMember(symbol, node) : [];
    });
}
