import type { Problem } from '../types/results.js';

/** What QuickJS says about a beginner's commonest mistakes, and the likely cause of each. */
const HINTS: readonly (readonly [message: RegExp, hint: string])[] = [
  [/^SyntaxError: unexpected token in expression: ''$/, 'The file ends too soon. Is a } missing?'],
  [
    /^SyntaxError: unexpected character$/,
    `Is there a curly quote, such as ‘ or “? Use a straight ' or "`,
  ],
  [
    /^TypeError: not a function$/,
    'Check the spelling and the capitals of the name before the (, as in game.safeMoves(player)',
  ],
  [
    /^TypeError: cannot read property .*of undefined$/,
    'What comes before a . or [ has no value. Is it misspelt, like game.snake for game.snakes, or past the end of a list?',
  ],
  [
    /^ReferenceError: '(up|right|down|left)' is not defined$/,
    "A move needs quotes, as in return '$1'",
  ],
];

/** The message, and its likely cause if one is known. */
export function withHint(message: string): string {
  const known = HINTS.find(([pattern]) => pattern.test(message));
  return known ? message.replace(known[0], `$&. ${known[1]}`) : message;
}

/** Markdown's fence reads as a template string, so QuickJS blames something else. */
export function findFence(source: string): Problem | undefined {
  const line = source.split('\n').findIndex((text) => text.trimStart().startsWith('```')) + 1;
  if (!line) return undefined;
  return { message: '``` is not JavaScript. Delete each such line, and keep only the code', line };
}
