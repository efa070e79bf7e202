import { watchAttributes, withAncestors } from './ancestors.js';
import { Controller, type View } from './controller.js';

/** Reports the `lang` that the element inherits. */
export class LanguageController extends Controller {
  protected connect(_: View, signal: AbortSignal): void {
    const chain = withAncestors(this.host);
    const report = () => {
      const lang = chain.find((element) => element.hasAttribute('lang'))?.getAttribute('lang');
      this.store.send('languageFound', lang ?? 'en');
    };
    watchAttributes(chain, ['lang'], report, signal);
    report();
  }
}
