import ts from 'typescript';

/** Notes where a program writes and reads properties by name, and where it gets at them otherwise. */
export class Uses {
  #exposure;
  /** @type {Set<string>} */
  #written = new Set();
  /** @type {Set<string>} */
  #read = new Set();

  /** @param {import('./exposure.js').Exposure} exposure */
  constructor(exposure) {
    this.#exposure = exposure;
  }

  /** A name that is only written or only read has its other half outside the program. */
  writtenAndRead() {
    return [...this.#written].filter((name) => this.#read.has(name));
  }

  /** @param {ts.Node} node */
  note(node) {
    const { checker, names } = this.#exposure;
    const searched = searchedBy(node);
    const keys =
      ts.isElementAccessExpression(node) &&
      stringsOf(checker.getTypeAtLocation(node.argumentExpression));
    if (keys) for (const key of keys) names.add(key);
    else if (searched) this.#exposure.exposeKeys(checker.getTypeAtLocation(searched));

    if (ts.isStringLiteralLike(node)) names.add(node.text);
    else if (ts.isPropertyAccessExpression(node)) {
      this.#noteAccess(
        node.expression,
        node.name.text,
        isAssigned(node) ? this.#written : this.#read,
      );
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const name = node.propertyName ?? node.name;
      if (!ts.isIdentifier(name)) this.#exposure.exposeKeys(checker.getTypeAtLocation(node.parent));
      else if (!node.dotDotDotToken) this.#noteAccess(node.parent, name.text, this.#read);
    } else if (
      ts.isObjectLiteralElement(node) ||
      ts.isClassElement(node) ||
      ts.isParameterPropertyDeclaration(node, node.parent)
    ) {
      if (!node.name || !ts.isIdentifier(node.name)) return;
      // A decorator is given its member's name as a string.
      const isDecorated = ts.canHaveDecorators(node) && ts.getDecorators(node);
      (isDecorated ? names : this.#written).add(node.name.text);
    }
  }

  /**
   * @param {ts.Node} owner
   * @param {string} name
   * @param {Set<string>} kind
   */
  #noteAccess(owner, name, kind) {
    if (name.startsWith('#')) return;
    const { checker, names } = this.#exposure;
    const type = checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
    kind.add(name);
    // It is a key of a dictionary, or of something with no type.
    if (!type.getProperty(name)) names.add(name);
  }
}

/**
 * The strings that a value can be, if its type lists them all.
 * @param {ts.Type} type
 */
function stringsOf(type) {
  const members = type.isUnion() ? type.types : [type];
  return members.every((each) => each.isStringLiteral()) && members.map(({ value }) => value);
}

/** @param {ts.Node} node */
const isAssigned = (node) =>
  ts.isBinaryExpression(node.parent) &&
  node.parent.left === node &&
  ['=', '??=', '||='].includes(node.parent.operatorToken.getText());

/**
 * The object whose keys a node lists, or in which it looks up a key that it is given.
 * @param {ts.Node} node
 */
function searchedBy(node) {
  if (ts.isElementAccessExpression(node) || ts.isForInStatement(node)) return node.expression;
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InKeyword)
    return ts.isPrivateIdentifier(node.left) || ts.isStringLiteral(node.left)
      ? undefined
      : node.right;
  if (
    ts.isCallExpression(node) &&
    /^(Reflect|Object)\.(?!assign|freeze)\w+$/.test(node.expression.getText())
  )
    return node.arguments[0];
  return undefined;
}
