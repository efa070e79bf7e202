// Reads the public API and its JSDoc from the source, through the TypeScript compiler.
import { join } from 'node:path';
import ts from 'typescript';
import { root, sources } from '../workspace.js';

/** A documented thing: a member, or what a tag such as `@slot` names. */
export interface Entry {
  name: string;
  description: string;
  /** For a method, the type that it returns. */
  type?: string;
  default?: string;
}

export interface Member extends Entry {
  attribute?: string;
  readonly: boolean;
  /** Only methods have them. */
  parameters?: { name: string; type: string; optional: boolean }[];
}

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
const isOurs = (file: ts.SourceFile) => !file.fileName.includes('/node_modules/');
const statements = program
  .getSourceFiles()
  .filter(isOurs)
  .flatMap((file) => [...file.statements]);

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();
const textOf = (tag: ts.JSDocTag) => oneLine(ts.getTextOfJSDocComment(tag.comment) ?? '');
const tagsOf = (node: ts.Node, name: string) =>
  ts
    .getJSDocTags(node)
    .filter((tag) => tag.tagName.text === name)
    .map(textOf);
const commentOf = (symbol?: ts.Symbol) =>
  oneLine(ts.displayPartsToString(symbol?.getDocumentationComment(checker)));

/** A type as the source writes it, or else as the compiler infers it. */
function typeText(written: ts.TypeNode | undefined, inferred: ts.Type): string {
  return written ? oneLine(written.getText()).replace(/^\| /, '') : checker.typeToString(inferred);
}

function typeOf(node: ts.Declaration): string {
  return typeText((node as ts.HasType).type, checker.getTypeAtLocation(node));
}

function toMember(symbol: ts.Symbol, node: ts.Declaration): Member {
  const signature =
    ts.isMethodDeclaration(node) || ts.isMethodSignature(node)
      ? checker.getSignatureFromDeclaration(node)
      : undefined;
  const isGetter = ts.isGetAccessor(node) && !symbol.declarations?.some(ts.isSetAccessor);
  return {
    name: symbol.name,
    description: commentOf(symbol),
    type: signature ? checker.typeToString(signature.getReturnType()) : typeOf(node),
    default: tagsOf(node, 'default')[0],
    attribute: tagsOf(node, 'attr')[0],
    readonly: isGetter || (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Readonly) !== 0,
    parameters: signature?.getDeclaration().parameters.map((parameter) => ({
      name: parameter.name.getText(),
      type: typeOf(parameter),
      optional: checker.isOptionalParameter(parameter),
    })),
  };
}

function isPublic(node: ts.Declaration): boolean {
  const hidden = ts.ModifierFlags.NonPublicAccessibilityModifier | ts.ModifierFlags.Override;
  return (
    isOurs(node.getSourceFile()) &&
    !ts.getNameOfDeclaration(node)?.getText().startsWith('#') &&
    (ts.getCombinedModifierFlags(node) & hidden) === 0 &&
    tagsOf(node, 'internal').length === 0
  );
}

function declarationOf(name: string): ts.InterfaceDeclaration | ts.ClassDeclaration {
  const found = statements
    .filter((node) => ts.isInterfaceDeclaration(node) || ts.isClassDeclaration(node))
    .filter((node) => node.name?.text === name);
  if (found[0] && found.length === 1) return found[0];
  throw new Error(`The source has ${found.length} interfaces or classes named ${name}.`);
}

export const descriptionOf = (name: string): string =>
  commentOf(checker.getTypeAtLocation(declarationOf(name)).symbol);

/** The public members of a class, or those that an interface adds to the ones it extends. */
export function membersOf(name: string): Member[] {
  const owner = declarationOf(name);
  return checker
    .getTypeAtLocation(owner)
    .getProperties()
    .flatMap((symbol) => {
      const [node] = symbol.declarations ?? [];
      const belongs = ts.isClassDeclaration(owner) || node?.parent === owner;
      return node && belongs && isPublic(node) ? toMember(symbol, node) : [];
    });
}

/** Every `@tag {type} name - description` on a declaration. The type may be left out. */
export function tagged(tag: string): Entry[] {
  return statements
    .flatMap((node) => tagsOf(node, tag))
    .map((text) => {
      const [, type, name, description] = /^(?:\{(.+?)\} )?(\S+) - (.+)$/.exec(text) ?? [];
      if (name && description) return { name, type, description };
      throw new Error(`Write "@${tag} ${text}" as "@${tag} name - description".`);
    });
}
