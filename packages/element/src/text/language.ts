import type { SnakeProperties } from '../settings/properties.js';
import { languages, translations, type Labels } from './labels.js';

/** An element, then the hosts of the shadow roots that it is in. */
function withHosts(element?: Element): Element[] {
  return element
    ? [element, ...withHosts((element.getRootNode() as Partial<ShadowRoot>).host)]
    : [];
}

/** Words and numbers in the language that the element inherits. */
export class Language {
  readonly #host: SnakeProperties;
  readonly #formats = new Map<Intl.NumberFormatOptions | undefined, Intl.NumberFormat>();
  #locale = new Intl.Locale('en');

  constructor(host: SnakeProperties) {
    this.#host = host;
  }

  /** The language of the words shown, which is English where there are none for the page's. */
  get tag(): string {
    const locale = this.#locale;
    return this.#host.labels || languages.includes(locale.language) ? locale.baseName : 'en';
  }

  /** The built-in hint names the built-in keys, so it goes when the page has its own. */
  get keysHint(): string {
    const { keys, labels } = this.#host;
    return keys && !labels?.keysHint ? '' : this.word('keysHint');
  }

  /** Follows the `lang` of the element and of all above it, until `signal` aborts. */
  watch(signal: AbortSignal): void {
    const chain = withHosts(this.#host);
    const follow = () => {
      const tag = chain
        .map((each) => each.closest('[lang]'))
        .find(Boolean)
        ?.getAttribute('lang');
      try {
        this.#locale = new Intl.Locale(tag?.trim().replaceAll('_', '-') ?? 'en');
      } catch {
        // The page's language is unknown or misspelled.
        this.#locale = new Intl.Locale('en');
      }
      this.#formats.clear();
      this.#host.requestUpdate();
    };
    const observer = new MutationObserver(follow);
    for (const each of chain) {
      observer.observe(each.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    signal.addEventListener('abort', () => observer.disconnect());
    follow();
  }

  /** A label, with `{n}` filled in for a player, who is counted from 0. */
  word(name: keyof Labels, player = 0): string {
    const row = translations[name];
    const text = this.#host.labels?.[name] ?? row[languages.indexOf(this.#locale.language)];
    return (text ?? row[0]).replace('{n}', () => this.number(player + 1));
  }

  /** Formats a number. Each `options` object gets one formatter, so pass a constant. */
  number(value: number, options?: Intl.NumberFormatOptions): string {
    const format = this.#formats.get(options) ?? new Intl.NumberFormat(this.#locale, options);
    this.#formats.set(options, format);
    return format.format(value);
  }
}
