import { CompletionContext, type CompletionSource } from '@codemirror/autocomplete';
import { javascript } from '@codemirror/lang-javascript';
import { ensureSyntaxTree } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { codeBot, createSpinner, playLeague } from '@snake/contest';
import { expect, it } from 'vitest';
import { api } from '../src/editor/api.js';
import { help } from '../src/editor/help.js';

/** What is offered at the `|`. */
async function offered(code: string): Promise<string[]> {
  const at = code.indexOf('|');
  const draft = EditorState.create({
    doc: code.replace('|', ''),
    extensions: [javascript(), help],
  });
  ensureSyntaxTree(draft, draft.doc.length, Infinity);
  const { state } = draft.update();
  const sources = state.languageDataAt<CompletionSource>('autocomplete', at);
  const context = new CompletionContext(state, at, false);
  const results = await Promise.all(sources.map((source) => source(context)));
  return results.flatMap((result) => result?.options.map(({ label }) => label) ?? []);
}

it.each([
  ['game', 'g.|'],
  ['game', 'g.sa|'],
  ['game', 'g.|\n let next = 1;'],
  ['snake', 'g.snakes[1 - p].|'],
  ['snake', 'const me = g.snakes[p];\n me.|\n return 1;'],
  ['snake', 'const [one, two] = g.snakes; two.|'],
  ['cell', 'const { head } = g.snakes[p]; head.|'],
  ['cell', 'const { tail: end } = g.snakes[p]; end.|'],
  ['cell', 'for (const part of g.snakes[p].body()) { part.| }'],
  ['cell', "g.neighbor(here, 'up')?.|"],
  ['cell', 'const it = g.snakes[p]; { const it = it.head; it.| }'],
  ['food', 'g.food.filter((each) => each.|)'],
  ['food', 'g.food.find(each => each.|)'],
  ['food', '(g.food.at(-1) ?? other).|'],
  ['copy', 'const future = g.clone(); future.|'],
  ['snake', 'function look(game) { game.snakes[0].| }'],
])('offers the members of a %s in %j', async (noun, code) => {
  expect(await offered(`export default (g, p) => {\n${code}\n}`)).toEqual(Object.keys(api[noun]));
});

it.each(['// game.|', "'game.|'", 'unknown.|', 'game.constructor.|', 'const a = a.head; a.|'])(
  'offers nothing in %j',
  async (code) => expect(await offered(code)).toEqual([]),
);

it('explains only what a bot finds in its sandbox', async () => {
  const explorer = `export default (game) => {
    const copy = game.clone();
    while (!copy.result) copy.step();
    const snake = game.snakes[0];
    const things = { game, copy, snake, cell: snake.head, food: game.food[0], segment: snake.segment(0), result: copy.result };
    for (const [noun, thing] of Object.entries(things))
      for (const name of ${JSON.stringify([...new Set(Object.values(api).flatMap(Object.keys))])})
        if (name in thing) console.log(noun, name, typeof thing[name] === 'function');
    throw 'done';
  }`;
  const entrants = { explorer: codeBot(explorer), spinner: createSpinner() };
  const { games } = await playLeague({ entrants, seeds: ['help'] });
  const explained = Object.entries(api).flatMap(([noun, members]) =>
    Object.entries(members).map(([name, member]) => `${noun} ${name} ${'parameters' in member}`),
  );
  const found = games[0].logs.map(({ text }) => text);
  // Only food that goes off has this.
  expect(explained.filter((line) => !found.includes(line))).toEqual(['food expiresAt false']);
});
