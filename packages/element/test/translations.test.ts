import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import '../src/arcade/index.js';
import { builtInModes } from '../src/arcade/looks/index.js';
import { arcadeWords } from '../src/arcade/words.js';
import { languageFiles } from '../src/text/locale.js';
import { languages, translations, type Label } from '../src/text/labels.js';
import { Words } from '../src/text/words.js';
import { addedLanguages } from '../src/text/languages.js';

const files = readdirSync(join(import.meta.dirname, '../src/translations')).map((file) =>
  basename(file, '.ts'),
);
for (const code of files) await import(`../src/translations/${code}.ts`);

const column = (code: string) =>
  Object.entries(translations).map(([name, row]) => [name, row[languages.indexOf(code)]]);

/** Every word that the element, the arcade and the built-in modes use. */
const english: Record<string, Label> = Object.fromEntries([
  ...column('en'),
  ...Object.entries(arcadeWords).map(([name, [english]]) => [name, english]),
  ...builtInModes.flatMap(([{ name }, { label, rule, reasons = {} }]) => [
    [`mode.${name}`, label],
    [`rule.${name}`, rule],
    ...Object.entries(reasons).map(([reason, text]) => [`reason.${name}.${reason}`, text]),
  ]),
]);

function wordsOf(code: string): Record<string, Label> {
  const words = { ...addedLanguages.value!.get(code) };
  delete words.direction;
  return { ...(languages.includes(code) && Object.fromEntries(column(code))), ...words };
}

const formsOf = (label: Label) =>
  Object.entries(typeof label === 'string' ? { other: label } : label);
const placeholdersIn = (text: string) => text.match(/{.*?}/g) ?? [];

it('has seventeen languages, and embed.html knows each that is a file', () => {
  expect(new Set([...languages, ...files]).size).toBe(17);
  expect(languageFiles.toSorted()).toEqual(files.toSorted());
});

it('reads only Arabic from right to left', () => {
  const turned = [...addedLanguages.value!].filter(([, { direction }]) => direction);
  expect(turned.map(([code]) => code)).toEqual(['ar']);
});

it.each([
  ['zh-TW zh_tw zh-HK zh-MO zh-Hant zh-Hant-CN', '暫停'],
  ['zh zh-CN zh-SG zh-Hans-HK', '暂停'],
])('reads Chinese by its script: %s', (langs, pause) => {
  for (const lang of langs.split(' ')) expect(new Words(lang).word('pause'), lang).toBe(pause);
});

it("gives English words English plurals, and the page's words its own", () => {
  const streaks = (words: Words) => [1, 21].map((days) => words.word('arcade.streak', days));
  for (const lang of ['vi', 'uk'])
    expect(streaks(new Words(lang, { play: '>' }))).toEqual(['1 day in a row', '21 days in a row']);
  const labels = { 'arcade.streak': { one: '{n} день', other: '{n} днів' } };
  expect(streaks(new Words('uk', labels))).toEqual(['1 день', '21 день']);
});

describe.each([...languages.slice(1), ...files])('%s', (code) => {
  const words = wordsOf(code);
  const plurals = new Intl.PluralRules(code);
  const counts = Array.from({ length: 200 }, (_, count) => plurals.select(count));

  it('has every word, and none that nothing uses', () => {
    expect(Object.keys(words).sort()).toEqual(Object.keys(english).sort());
    for (const [name, label] of Object.entries(words))
      for (const [, text] of formsOf(label)) expect(text.trim(), name).not.toBe('');
  });

  it('has the placeholders of the English', () => {
    for (const [name, label] of Object.entries(words)) {
      const wanted = placeholdersIn(formsOf(english[name])[0][1]);
      for (const [category, text] of formsOf(label)) {
        // Arabic says "two days" in one word, with no figure.
        const isOneNumber = counts.filter((each) => each === category).length === 1;
        expect(placeholdersIn(text), name).toBeOneOf(isOneNumber ? [wanted, []] : [wanted]);
      }
    }
  });

  it('has a form for each of its plural categories, wherever English counts', () => {
    // The table of the built-in languages has sentences that read the same for any number.
    const categories = languages.includes(code)
      ? ['other']
      : plurals.resolvedOptions().pluralCategories.toSorted();
    for (const [name, label] of Object.entries(words)) {
      if (typeof label === 'string' && typeof english[name] === 'string') continue;
      const given = formsOf(label).map(([category]) => category);
      expect(given.sort(), name).toEqual(categories);
    }
  });
});
