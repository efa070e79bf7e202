import importX, { createNodeResolver } from 'eslint-plugin-import-x';

/**
 * Makes the folders of a package import one way, types included. Each entry of `order`, a folder or
 * a file, imports only from those before it. The other files at the top of `source` come last.
 * @param {string} source The absolute path of the package's source folder.
 * @param {string[]} order
 * @returns {import('eslint').Linter.Config[]}
 */
export function importsOneWay(source, order) {
  const zones = order.map((name, place) => ({
    target: name,
    from: '.',
    except: order.slice(0, place + 1),
    message: `"${name}" imports only from what stands before it in eslint.config.js.`,
  }));
  return [
    {
      basePath: source,
      files: ['**/*.ts'],
      plugins: { 'import-x': importX },
      settings: {
        'import-x/extensions': ['.ts'],
        'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts'] } })],
      },
      rules: {
        'import-x/no-restricted-paths': ['error', { basePath: source, zones }],
        'import-x/no-cycle': ['error', { ignoreExternal: true }],
        // The rules above do not see a type that is written as `import('...').Name`.
        '@typescript-eslint/consistent-type-imports': 'error',
      },
    },
    {
      basePath: source,
      files: ['*/**/*.ts'],
      ignores: order.map((name) => `${name}/**`),
      rules: {
        'no-restricted-syntax': [
          'error',
          { selector: 'Program', message: 'Give this folder its place in eslint.config.js.' },
        ],
      },
    },
  ];
}
