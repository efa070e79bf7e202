// Works out what an expression is, by following it back through the pupil's variables to `game`.
import { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import { itemOf, membersOf, type Member, type Shape } from './api.js';

export type SyntaxNode = ReturnType<typeof syntaxTree>['topNode'];

/** What a name is taken to mean where nothing says more, as in a helper function's parameters. */
const usualNames = new Map<string, Shape>([
  ['game', 'game'],
  ['snake', 'snake'],
  ['head', 'cell'],
  ['cell', 'cell'],
]);

const textOf = (state: EditorState, node: SyntaxNode) => state.sliceDoc(node.from, node.to);

function memberOf(shape: Shape | undefined, name: string): Member | undefined {
  const members = shape ? membersOf(shape) : {};
  return Object.hasOwn(members, name) ? members[name] : undefined;
}

/** The shape of what a property belongs to, in `owner.name` or `const { name } = owner`. */
export function ownerOf(state: EditorState, property: SyntaxNode): Shape | undefined {
  const { parent } = property;
  if (parent?.name === 'MemberExpression') return shapeOf(state, parent.firstChild);
  const pattern = parent?.name === 'PatternProperty' ? parent.parent : null;
  return pattern ? shapeGivenTo(state, pattern) : undefined;
}

export const memberAt = (state: EditorState, property: SyntaxNode): Member | undefined =>
  memberOf(ownerOf(state, property), textOf(state, property));

function shapeOfFirstParameter(state: EditorState, owner: SyntaxNode): Shape | undefined {
  const { parent } = owner;
  if (parent?.getChild('default')) return 'game';
  // As in `game.food.find((food) => ...)`.
  const method = parent?.name === 'ArgList' ? parent.prevSibling?.lastChild : null;
  return method ? itemOf(ownerOf(state, method)) : undefined;
}

/** The shape of the value that a new variable, or a pattern of them, is given. */
function shapeGivenTo(state: EditorState, target: SyntaxNode): Shape | undefined {
  const { parent, nextSibling } = target;
  switch (parent?.name) {
    case 'VariableDeclaration':
      return nextSibling?.name === 'Equals' ? shapeOf(state, nextSibling.nextSibling) : undefined;
    case 'ForOfSpec':
      return itemOf(shapeOf(state, nextSibling?.nextSibling));
    case 'ArrayPattern':
      return itemOf(shapeGivenTo(state, parent));
    case 'PatternProperty':
      return parent.firstChild ? memberAt(state, parent.firstChild)?.gives : undefined;
    case 'ParamList': {
      const isFirst = !target.prevSibling || target.prevSibling.name === '(';
      return isFirst && parent.parent ? shapeOfFirstParameter(state, parent.parent) : undefined;
    }
    default:
      return undefined;
  }
}

/** Where a definition ends, with the `= value` or `of list` after it. */
function endOfValue(target: SyntaxNode): number {
  const { parent, nextSibling } = target;
  if (parent?.name.includes('Pattern')) return endOfValue(parent);
  const hasValue = nextSibling?.name === 'Equals' || nextSibling?.name === 'of';
  return ((hasValue && nextSibling.nextSibling) || target).to;
}

/** The nearest definition that ends before this use, so that `const a = a.head` is no circle. */
function definitionOf(state: EditorState, use: SyntaxNode): SyntaxNode | undefined {
  const name = textOf(state, use);
  let nearest: SyntaxNode | undefined;
  syntaxTree(state).iterate({
    to: use.from,
    enter({ node }) {
      const defines = node.name === 'VariableDefinition' || node.matchContext(['PatternProperty']);
      if (defines && textOf(state, node) === name && endOfValue(node) <= use.from) nearest = node;
    },
  });
  return nearest;
}

function shapeOf(state: EditorState, node?: SyntaxNode | null): Shape | undefined {
  switch (node?.name) {
    case 'VariableName': {
      const definition = definitionOf(state, node);
      return (definition && shapeGivenTo(state, definition)) ?? usualNames.get(textOf(state, node));
    }
    case 'MemberExpression': {
      const property = node.getChild('PropertyName');
      return property ? memberAt(state, property)?.gives : itemOf(shapeOf(state, node.firstChild));
    }
    case 'CallExpression':
    case 'BinaryExpression':
      return shapeOf(state, node.firstChild);
    case 'ParenthesizedExpression':
      return shapeOf(state, node.firstChild?.nextSibling);
    default:
      return undefined;
  }
}
