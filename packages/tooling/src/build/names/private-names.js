import ts from 'typescript';
import { Exposure } from './exposure.js';
import { followValues } from './handovers.js';
import { Flows } from './flows.js';
import { Uses } from './uses.js';

/**
 * The property names that a build may shorten: those that the program both writes and reads, and
 * that never leave the sight of its types. A name is kept, everywhere, if anywhere it
 *
 * - can be reached from what an entry exports;
 * - is declared by the platform or a library;
 * - is in a value that becomes `any`, `unknown` or `object`, or is cast from one, as all is that is
 *   stored, posted or shared with another script;
 * - is enumerated, looked up by a computed key, or spelled by a string.
 *
 * @param {ts.Program} program
 * @param {readonly string[]} entries The files whose exports are public.
 * @returns {string[]}
 */
export function privateNames(program, entries) {
  const exposure = new Exposure(program.getTypeChecker());
  const flows = new Flows(exposure);
  const uses = new Uses(exposure);

  for (const entry of entries) exposeExports(exposure, program.getSourceFile(entry));
  for (const file of program.getSourceFiles()) {
    if (file.isDeclarationFile) walk(file, (node) => exposeDeclaredName(exposure, node));
    else {
      walk(file, (node) => {
        uses.note(node);
        followValues(flows, node);
      });
    }
  }
  return uses.writtenAndRead().filter((name) => !exposure.names.has(name));
}

/**
 * @param {ts.Node} node
 * @param {(node: ts.Node) => void} visit
 */
function walk(node, visit) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return;
  visit(node);
  node.forEachChild((child) => walk(child, visit));
}

/**
 * @param {Exposure} exposure
 * @param {ts.SourceFile | undefined} entry
 */
function exposeExports(exposure, entry) {
  const { checker } = exposure;
  const module = entry && checker.getSymbolAtLocation(entry);
  for (const each of module ? checker.getExportsOfModule(module) : []) {
    const symbol = each.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each;
    exposure.expose(checker.getTypeOfSymbol(symbol));
    exposure.expose(checker.getDeclaredTypeOfSymbol(symbol));
  }
}

/**
 * @param {Exposure} exposure
 * @param {ts.Node} node A node of the platform's or a library's declarations.
 */
function exposeDeclaredName({ names }, node) {
  const isMember = ts.isTypeElement(node) || ts.isClassElement(node);
  // A global, such as `scrollTo`, is a property of the window.
  const isGlobal = ts.isFunctionDeclaration(node) || ts.isVariableDeclaration(node);
  if ((isMember || isGlobal) && node.name && ts.isIdentifier(node.name)) names.add(node.name.text);
}
