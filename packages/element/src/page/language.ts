import { noteLanguage } from '../store/observations.js';
import { withAncestors } from './ancestors.js';
import type { Connection } from './connection.js';

/** Reports the `lang` that the element inherits. */
export function watchLanguage({ host, store, watchAttributes }: Connection): void {
  const chain = withAncestors(host);
  const report = () => {
    const lang = chain.find((element) => element.hasAttribute('lang'))?.getAttribute('lang');
    store.run(noteLanguage, lang ?? 'en');
  };
  watchAttributes(chain, report, ['lang']);
  report();
}
