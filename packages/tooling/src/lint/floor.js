// The oldest browsers that we support, and what MDN's compatibility data says that they lack.
import { createRequire } from 'node:module';
import browserslist from 'browserslist';
import { root } from '../workspace.js';

/** @import { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data' */

/** @type {(id: string) => CompatData} */
const load = createRequire(import.meta.url);
export const features = load('@mdn/browser-compat-data');

/** @type {Record<string, BrowserName | undefined>} */
const mdnNames = { ios_saf: 'safari_ios', samsung: 'samsunginternet_android' };

/** The oldest version of each browser in the `browserslist` of package.json, by its name there. */
export const floor = new Map(
  // Each browser's versions come newest first, so its oldest is the one that the map keeps.
  browserslist(undefined, { path: root }).map((entry) => {
    const [name = '', version = ''] = entry.split(' ');
    return [name, parseFloat(version)];
  }),
);

/**
 * The browsers of the floor that lack a feature, such as "Safari 16, Firefox 115". Empty if none does.
 * @param {Identifier | undefined} feature
 * @param {string} [prefix] A vendor's prefix under which the feature is asked for too.
 */
export function browsersWithout(feature, prefix) {
  const lacking = [...floor].flatMap(([name, version]) => {
    const browser = mdnNames[name] ?? /** @type {BrowserName} */ (name);
    const support = feature?.__compat?.support[browser];
    if (!support) return [];
    const has = [support].flat().some((each) => {
      const isPlain =
        !each.flags && !each.alternative_name && [undefined, prefix].includes(each.prefix);
      const isGone = versionOf(each.version_removed) <= version;
      return isPlain && versionOf(each.version_added) <= version && !isGone;
    });
    return has ? [] : `${features.browsers[browser].name} ${version}`;
  });
  return lacking.join(', ');
}

/**
 * A version as a number. "Never" and "preview" give NaN, which no comparison meets.
 * @param {string | false | undefined} text
 */
const versionOf = (text) => parseFloat(String(text).replace('≤', ''));
