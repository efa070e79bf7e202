import type { Package } from 'custom-elements-manifest';
import { element } from './element.js';

const { name, tagName = '' } = element;
const declaration = { name, module: 'dist/class.js' };

/** The content of custom-elements.json: the tag, under the two entry points that export it. */
export const manifest: Package = {
  schemaVersion: '2.1.0',
  modules: [
    {
      kind: 'javascript-module',
      path: declaration.module,
      declarations: [element],
      exports: [{ kind: 'js', name, declaration }],
    },
    {
      kind: 'javascript-module',
      path: 'dist/index.js',
      exports: [
        { kind: 'js', name, declaration },
        { kind: 'custom-element-definition', name: tagName, declaration },
      ],
    },
  ],
};
