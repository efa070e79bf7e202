// The published plugins for this go by names, or by a value's own type. They miss what a value
// inherits, such as `this.attachInternals()`, and that is most of the DOM.
import { ESLintUtils } from '@typescript-eslint/utils';
import ts from 'typescript';
import { browsersWithout, features } from './floor.js';

/** @import { TSESTree } from '@typescript-eslint/utils' */
/** @import { Identifier } from '@mdn/browser-compat-data' */

const { api } = features;
const builtins = /** @type {Identifier} */ (features.javascript.builtins);

/**
 * Each name under which the data may list a type's members: its own and its ancestors'.
 * @param {ts.Type} type
 * @returns {string[]}
 */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  return [type.getSymbol()?.name ?? '', ...(type.getBaseTypes() ?? []).flatMap(namesOf)];
}

/**
 * A type's name as the data spells it.
 * @param {string} name
 */
const listedAs = (name) =>
  name.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/, '').replace(/.+Array$/, 'TypedArray');

/**
 * @param {string} owner
 * @param {string} member
 */
const memberOf = (owner, member) =>
  api[owner]?.[member] ??
  api[owner]?.[`${member}_static`] ??
  (builtins[owner] ?? builtins.Intl?.[owner])?.[member];

/** Reports web APIs and ES built-ins that a browser of the floor lacks. */
export const floorScripts = ESLintUtils.RuleCreator.withoutDocs({
  meta: {
    type: 'problem',
    messages: { lacking: '{{name}} is missing from {{browsers}}.' },
    schema: [{ type: 'array', items: { type: 'string' } }],
    // The features that the code is known to work without, named as a report names them.
    defaultOptions: [/** @type {string[]} */ ([])],
  },
  create(context, [extras = []]) {
    const services = ESLintUtils.getParserServices(context);
    const { program } = services;
    const checker = program.getTypeChecker();

    /** @param {ts.Symbol | undefined} symbol */
    const isPlatform = (symbol) =>
      symbol?.declarations?.some((each) =>
        program.isSourceFileDefaultLibrary(each.getSourceFile()),
      );

    /**
     * @param {TSESTree.Node} node
     * @param {string} name
     * @param {Identifier | undefined} feature
     */
    function check(node, name, feature) {
      const browsers = browsersWithout(feature);
      if (!browsers || extras.includes(name)) return;
      context.report({ node, messageId: 'lacking', data: { name, browsers } });
    }

    /**
     * @param {TSESTree.Node} object
     * @param {TSESTree.Node} key
     */
    function checkMember(object, key) {
      const member = context.sourceCode.getText(key);
      const type = checker.getApparentType(services.getTypeAtLocation(object).getNonNullableType());
      const symbol = type.getProperty(member);
      if (!isPlatform(symbol)) return;
      const declarers = (symbol?.declarations ?? []).flatMap(({ parent }) =>
        ts.isInterfaceDeclaration(parent) ? parent.name.text : [],
      );
      // A static member of the DOM is declared on a type with no name, so it goes by its variable's.
      const owners = [...namesOf(type), ...declarers, context.sourceCode.getText(object)];
      const owner = owners.map(listedAs).find((each) => memberOf(each, member));
      if (owner) check(key, `${owner}.${member}`, memberOf(owner, member));
      else if (owners.includes('globalThis')) checkGlobal(key, member);
    }

    /**
     * @param {TSESTree.Node} node
     * @param {string} name
     */
    function checkGlobal(node, name) {
      check(node, name, builtins[name] ?? api[name] ?? api.Window?.[name]);
    }

    return {
      /** @param {TSESTree.MemberExpression} node */
      'MemberExpression[computed=false]': (node) => checkMember(node.object, node.property),
      /** @param {TSESTree.Property} node */
      'ObjectPattern > Property[computed=false]': (node) => checkMember(node.parent, node.key),
      Program() {
        for (const { references } of context.sourceCode.scopeManager?.scopes ?? []) {
          for (const { identifier, isTypeReference, resolved } of references) {
            if (!isTypeReference && !resolved?.defs.length)
              checkGlobal(identifier, identifier.name);
          }
        }
      },
    };
  },
});
