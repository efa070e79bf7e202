import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { javascriptLanguage, scopeCompletionSource } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { hoverTooltip, type EditorView, type Tooltip } from '@codemirror/view';
import { membersOf, type Member } from './api.js';
import { memberAt, ownerOf } from './shapes.js';

function toCompletion([label, { about, parameters, isAdvanced }]: [string, Member]): Completion {
  const isMethod = parameters !== undefined;
  return {
    label,
    type: isMethod ? 'method' : 'property',
    detail: isMethod ? `(${parameters})` : undefined,
    info: about,
    boost: isAdvanced ? -50 : 50,
  };
}

function completeMembers({ state, pos }: CompletionContext): CompletionResult | null {
  const node = syntaxTree(state).resolveInner(pos, -1);
  const isAfterDot = node.name === '.' || node.name === '?.';
  const owner = (isAfterDot || node.name === 'PropertyName') && ownerOf(state, node);
  if (!owner) return null;
  const options = Object.entries(membersOf(owner)).map(toCompletion);
  return { from: isAfterDot ? pos : node.from, options, validFor: /^\w*$/ };
}

function explainMember({ state }: EditorView, pos: number, side: 1 | -1): Tooltip | null {
  const node = syntaxTree(state).resolveInner(pos, side);
  const member = node.name === 'PropertyName' && memberAt(state, node);
  if (!member) return null;
  const dom = Object.assign(document.createElement('p'), { textContent: member.about });
  return { pos: node.from, end: node.to, above: true, create: () => ({ dom }) };
}

const bare = (members: object): unknown => Object.assign(Object.create(null), members);
const completeGlobals = scopeCompletionSource(bare({ Math, console: bare({ log() {} }) }));

/** Completes the game's members as they are typed, and explains the one under the pointer. */
export const help: Extension = [
  javascriptLanguage.data.of({ autocomplete: completeMembers }),
  javascriptLanguage.data.of({ autocomplete: completeGlobals }),
  hoverTooltip(explainMember),
];
