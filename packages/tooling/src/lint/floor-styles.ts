// The published checkers for this know a list of features, which lacks `light-dark()` and nesting.
import type { Identifier } from '@mdn/browser-compat-data';
import { generate, parse, walk, type CssNode, type WalkContext } from 'css-tree';
import { browsersWithout, features } from './floor.js';

const { properties, selectors, types = {}, 'at-rules': atRules } = features.css;

/** A function stands among the types, as `round` does, or under one, as `light-dark` does. */
const functionNamed = (name: string) =>
  [types, ...Object.values<Identifier>(types)].find((type) => name in type)?.[name];

type Use = [name: string, feature: Identifier | undefined, prefix?: string];

function usesOf(node: CssNode, { atrule, block, declaration, rule }: WalkContext): Use[] {
  const atRule = atRules?.[atrule?.name ?? ''];
  switch (node.type) {
    case 'Atrule':
      return [[`@${node.name}`, atRules?.[node.name]]];
    case 'Feature':
      return [[node.name, atRule?.[node.name]]];
    case 'FeatureRange':
      return [[generate(node), atRule?.range_syntax]];
    case 'FeatureFunction':
      return [[`${node.feature}()`, atRule?.[`${node.feature}_queries_for_custom_properties`]]];
    case 'Rule':
      return rule ? [['nesting', selectors?.nesting]] : [];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return node.name.startsWith('-') ? [] : [[`:${node.name}`, selectors?.[node.name]]];
    case 'Declaration': {
      if (node.property.startsWith('-')) return [];
      const hasTwin = block?.children.some(
        (each) => each.type === 'Declaration' && each.property === `-webkit-${node.property}`,
      );
      return [[node.property, properties?.[node.property], hasTwin ? '-webkit-' : undefined]];
    }
    case 'Identifier': {
      const property = declaration?.property ?? '-';
      if (property.startsWith('-')) return [];
      return [[`${property}: ${node.name}`, properties?.[property]?.[node.name]]];
    }
    case 'Dimension':
      return [[node.unit, types.length?.[node.unit]]];
    case 'Function': {
      const { first } = node.children;
      const feature = functionNamed(node.name);
      return first?.type === 'Identifier' && first.name === 'from'
        ? [[`${node.name}(from)`, feature?.relative_syntax]]
        : [[`${node.name}()`, feature]];
    }
    default:
      return [];
  }
}

/**
 * A sentence for each thing in a style sheet that a browser of the floor lacks. It passes over
 * `extras`, named as a sentence names them, and what stands under `@supports`.
 */
export function stylesAboveFloor(css: string, extras: readonly string[] = []): string[] {
  const found = new Set<string>();
  const sheet = parse(css, {
    parseCustomProperty: true,
    // The parser takes a nested rule that has no `&` for a broken declaration.
    onParseError: (_, node) => found.add(`"${generate(node).trim()}" is nested or malformed.`),
  });
  walk(sheet, function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return this.skip;
    for (const [name, feature, prefix] of usesOf(node, this)) {
      const browsers = browsersWithout(feature, prefix);
      if (browsers && !extras.includes(name)) found.add(`${name} is missing from ${browsers}.`);
    }
    return undefined;
  });
  return [...found];
}
