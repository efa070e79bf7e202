// Teaches the manifest analyzer the two things that our source writes in a way of its own.
import type { Plugin } from '@custom-elements-manifest/analyzer';
import type { CustomElementDeclaration, CustomElementField } from 'custom-elements-manifest';

/** The analyzer's types know an older schema, and lose a module's declarations. */
const classesIn = (module: unknown) =>
  (module as { declarations: CustomElementDeclaration[] }).declarations;

const dashed = (name: string) => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** A property with `@setting` has an attribute: its name, dashed. */
export const settings = (): Plugin => ({
  name: 'settings',
  analyzePhase({ ts, node, moduleDoc }) {
    if (!ts.isPropertyDeclaration(node)) return;
    if (!node.modifiers?.some((modifier) => /^@setting\b/.test(modifier.getText()))) return;

    const owner = classesIn(moduleDoc).find(({ name }) => name === node.parent.name?.text);
    const field = owner?.members?.find(({ name }) => name === node.name.getText()) as
      CustomElementField | undefined;
    if (!field) return;
    // The analyzer prefers an initializer, but that of a setting only says that it is unset.
    const tag = ts.getJSDocTags(node).find(({ tagName }) => tagName.text === 'default');
    field.default = ts.getTextOfJSDocComment(tag?.comment);
    field.attribute = dashed(field.name);
    const { attribute: name, name: fieldName, description, type } = field;
    owner?.attributes?.push({ name, fieldName, description, type, default: field.default });
  },
});

/** A `@cssprop` stands on the styles that read the property, and belongs to the tag. */
export function stylesProperties(): Plugin {
  const found: { name: string; description: string }[] = [];
  return {
    name: 'styles-properties',
    analyzePhase({ ts, node }) {
      if (!ts.isVariableStatement(node)) return;
      for (const { tagName, comment } of ts.getJSDocTags(node)) {
        if (tagName.text !== 'cssprop') continue;
        const [name = '', ...words] = (ts.getTextOfJSDocComment(comment) ?? '').split(' - ');
        found.push({ name, description: words.join(' - ') });
      }
    },
    packageLinkPhase({ customElementsManifest }) {
      for (const element of customElementsManifest.modules.flatMap(classesIn)) {
        if (element.tagName) element.cssProperties = [...(element.cssProperties ?? []), ...found];
      }
    },
  };
}
