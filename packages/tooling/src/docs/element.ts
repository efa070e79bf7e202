import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import type { CustomElementDeclaration } from 'custom-elements-manifest';
import { root } from '../workspace.js';
import { settings, stylesProperties } from './analyzer-plugins.js';

/** The public side of the custom element that these files, by path and text, declare. */
export function analyzeElement(files: [path: string, text: string][]): CustomElementDeclaration {
  const { modules } = create({
    modules: files.map(([path, text]) =>
      ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true),
    ),
    plugins: [settings(), stylesProperties()],
  });
  const found = modules
    .flatMap(({ declarations }) => declarations as CustomElementDeclaration[])
    .find(({ tagName }) => tagName);
  if (!found) throw new Error('No class in the source has a @tag.');

  // The package exports one class, so what that inherits from our others is its own.
  const own = <Entry>(entry: Entry) => ({ ...entry, inheritedFrom: undefined });
  return {
    ...found,
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: found.attributes?.map(own),
    members: found.members
      ?.filter((member) => !member.static && (member.privacy ?? 'public') === 'public')
      .map(own),
  };
}

const source = join(root, 'packages/element/src');

/** All that `<snake-game>` offers. The manifest and the reference tables both follow from it. */
export const element = analyzeElement(
  readdirSync(source, { recursive: true, encoding: 'utf8' })
    // The arcade declares only `<snake-stage>`, which takes the same attributes.
    .filter((path) => path.endsWith('.ts') && !path.startsWith('arcade'))
    .sort()
    .map((path) => [path, readFileSync(join(source, path), 'utf8')]),
);
