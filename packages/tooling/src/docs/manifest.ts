import type * as Manifest from 'custom-elements-manifest';
import { element } from './element.js';
import type { Entry, Member } from './source.js';

const described = ({ name, description }: Entry) => ({ name, description });
const typed = (entry: Entry) => ({ ...described(entry), type: { text: entry.type ?? 'unknown' } });

const field = (member: Member): Manifest.CustomElementField => ({
  kind: 'field',
  ...typed(member),
  attribute: member.attribute,
  readonly: member.readonly || undefined,
});

const method = (member: Member): Manifest.ClassMethod => ({
  kind: 'method',
  ...described(member),
  parameters: member.parameters?.map((each) => ({ ...each, type: { text: each.type } })),
  return: { type: typed(member).type },
});

const tagName = 'snake-game';
const declaration = { name: 'SnakeGame', module: 'dist/class.js' };

const snakeGame: Manifest.CustomElementDeclaration = {
  kind: 'class',
  name: declaration.name,
  description: element.description,
  customElement: true,
  tagName,
  superclass: { name: 'LitElement', package: 'lit' },
  attributes: element.attributes.map((each) => ({
    ...typed(each),
    default: each.default,
    fieldName: each.fieldName,
  })),
  members: [...element.fields.map(field), ...element.methods.map(method)],
  events: element.events.map(typed),
  slots: element.slots.map(described),
  cssParts: element.parts.map(described),
  cssStates: element.states.map(described),
  cssProperties: element.cssProperties.map(described),
};

/** The content of custom-elements.json. */
export const manifest: Manifest.Package = {
  schemaVersion: '2.1.0',
  modules: [
    {
      kind: 'javascript-module',
      path: declaration.module,
      declarations: [snakeGame],
      exports: [{ kind: 'js', name: declaration.name, declaration }],
    },
    {
      kind: 'javascript-module',
      path: 'dist/index.js',
      exports: [
        { kind: 'js', name: declaration.name, declaration },
        { kind: 'custom-element-definition', name: tagName, declaration },
      ],
    },
  ],
};
