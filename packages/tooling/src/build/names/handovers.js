import ts from 'typescript';
import { argumentsOf, isForeignClass, objectFlagsOf } from './exposure.js';

/**
 * Tells `flows` of each value that a node hands from one type to another.
 * @param {import('./flows.js').Flows} flows
 * @param {ts.Node} node
 */
export function followValues(flows, node) {
  const { exposure } = flows;
  const { checker } = exposure;
  const typeAt = (/** @type {ts.Node} */ at) => checker.getTypeAtLocation(at);

  if (ts.isExpressionWithTypeArguments(node) && ts.isHeritageClause(node.parent)) {
    flows.follow(typeAt(node.parent.parent), typeAt(node));
  } else if (ts.isTypePredicateNode(node) && node.type) {
    const guarded = checker.getSymbolAtLocation(node.parameterName);
    flows.follow(
      guarded ? checker.getTypeOfSymbol(guarded) : checker.getAnyType(),
      typeAt(node.type),
    );
  } else if (ts.isPropertySignature(node) || ts.isVariableDeclaration(node)) {
    // What `declare` describes, such as a property of the window, belongs to someone else.
    const isAmbient =
      ts.findAncestor(node, ts.isModuleDeclaration) ??
      ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient;
    const symbol = isAmbient && checker.getSymbolAtLocation(node.name);
    if (symbol) exposure.exposeProperty(symbol);
  } else if (ts.isThrowStatement(node)) {
    exposure.expose(typeAt(node.expression));
  } else if (ts.isExpression(node) && !isEmptyContainer(node)) {
    const destination = destinationOf(checker, node);
    if (destination) flows.follow(typeAt(node), destination);
  }

  // What generic code exposes of its type parameter, it exposes of each argument.
  for (const [parameter, argument] of typeArgumentsOf(checker, node)) {
    if (argument) exposure.whenExposed(parameter, () => exposure.expose(argument));
  }
}

/**
 * The type of `new Map()` holds `any`, but the map holds nothing.
 * @param {ts.Node} node
 */
const isEmptyContainer = (node) =>
  ts.isNewExpression(node) && /^new (Weak)?(Map|Set)\(\)$/.test(node.getText());

/**
 * The type that an expression's value takes on, if it is handed over here.
 * @param {ts.TypeChecker} checker
 * @param {ts.Expression} node
 */
function destinationOf(checker, node) {
  const { parent } = node;
  const whole = () => checker.getTypeAtLocation(parent);
  if (ts.isConditionalExpression(parent)) return node === parent.condition ? undefined : whole();
  if (ts.isArrayLiteralExpression(parent)) return whole().getNumberIndexType();
  if (ts.isBinaryExpression(parent)) {
    const operator = parent.operatorToken.getText();
    if (['??', '||'].includes(operator)) return whole();
    const isAssigned = ['=', '??=', '||=', '&&='].includes(operator) && node === parent.right;
    return isAssigned && !takesAnyType(checker, parent.left)
      ? checker.getTypeAtLocation(parent.left)
      : undefined;
  }
  if (ts.isCallExpression(parent) && parent.expression.getText() === 'Object.assign') {
    const [target, ...sources] = parent.arguments;
    if (target && sources.includes(node)) return checker.getTypeAtLocation(target);
  }
  // These keep the value's own type, or are followed as part of what holds them.
  const keepsType =
    (ts.isVariableDeclaration(parent) && !parent.type) ||
    ts.isObjectLiteralElement(parent) ||
    ts.isParenthesizedExpression(parent) ||
    ('name' in parent && parent.name === node);
  return keepsType ? undefined : checker.getContextualType(node);
}

/**
 * Whether it is a variable such as `let found;`, which has the type of what it was last given.
 * @param {ts.TypeChecker} checker
 * @param {ts.Node} node
 */
function takesAnyType(checker, node) {
  const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
  return (
    !!declaration &&
    ts.isVariableDeclaration(declaration) &&
    !declaration.type &&
    !declaration.initializer
  );
}

/**
 * Each type parameter of what a node calls, makes or extends, with its argument.
 * @param {ts.TypeChecker} checker
 * @param {ts.Node} node
 * @returns {[ts.Type, ts.Type | undefined][]}
 */
function typeArgumentsOf(checker, node) {
  if (ts.isCallExpression(node)) {
    const signature = checker.getResolvedSignature(node);
    if (!signature?.declaration || signature.declaration.getSourceFile().isDeclarationFile)
      return [];
    const given = checker.getTypeArgumentsForResolvedSignature(signature) ?? [];
    const generic = checker.getSignatureFromDeclaration(signature.getDeclaration());
    return generic?.typeParameters?.map((parameter, i) => [parameter, given[i]]) ?? [];
  }
  if (!ts.isNewExpression(node) && !ts.isExpressionWithTypeArguments(node)) return [];
  const type = /** @type {ts.TypeReference} */ (checker.getTypeAtLocation(node));
  if (!(objectFlagsOf(type) & ts.ObjectFlags.Reference) || isForeignClass(type)) return [];
  const given = argumentsOf(checker, type);
  return type.target.typeParameters?.map((parameter, i) => [parameter, given[i]]) ?? [];
}
