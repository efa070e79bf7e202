import { noteLanguage } from '../store/observations.js';
import { watchAttributes, withAncestors } from './ancestors.js';
import type { Connection } from './connection.js';

/** Reports the `lang` that the element inherits. */
export function watchLanguage({ host, store, signal }: Connection): void {
  const chain = withAncestors(host);
  const report = () => {
    const lang = chain.find((element) => element.hasAttribute('lang'))?.getAttribute('lang');
    store.run(noteLanguage, lang ?? 'en');
  };
  watchAttributes(chain, ['lang'], report, signal);
  report();
}
