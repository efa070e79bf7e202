import { languages, translations, type Labels } from './labels.js';

function localeOf(lang: string): Intl.Locale {
  try {
    return new Intl.Locale(lang.trim().replaceAll('_', '-'));
  } catch {
    // The page's language is unknown or misspelled.
    return new Intl.Locale('en');
  }
}

/** Words and numbers in one language, with the page's own labels first. */
export class Words {
  readonly #formats = new Map<Intl.NumberFormatOptions | undefined, Intl.NumberFormat>();
  readonly #locale: Intl.Locale;

  constructor(
    readonly lang: string,
    readonly labels?: Partial<Labels>,
  ) {
    this.#locale = localeOf(lang);
  }

  /** The language of the words shown, which is English where there are none for the page's. */
  get tag(): string {
    const locale = this.#locale;
    return this.labels || languages.includes(locale.language) ? locale.baseName : 'en';
  }

  /** A label, with its `{n}` or `{name}` filled in. */
  word(name: keyof Labels, value: number | string = 1): string {
    const row = translations[name];
    const text = this.labels?.[name] ?? row[languages.indexOf(this.#locale.language)] ?? row[0];
    return text.replace(/{n(ame)?}/, () =>
      typeof value === 'string' ? value : this.number(value),
    );
  }

  /** Formats a number. Each `options` object gets one formatter, so pass a constant. */
  number(value: number, options?: Intl.NumberFormatOptions): string {
    const format = this.#formats.get(options) ?? new Intl.NumberFormat(this.#locale, options);
    this.#formats.set(options, format);
    return format.format(value);
  }
}
