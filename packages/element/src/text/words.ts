import { languages, translations, type Label, type Labels } from './labels.js';
import { addedLanguages, type Language } from './languages.js';

function localeOf(lang: string): Intl.Locale {
  try {
    return new Intl.Locale(lang.trim().replaceAll('_', '-'));
  } catch {
    // The page's language is unknown or misspelled.
    return new Intl.Locale('en');
  }
}

const builtIn: Partial<Record<string, readonly string[]>> = translations;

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
    const isKnown = this.labels ?? this.#added() ?? languages.includes(locale.language);
    return isKnown ? locale.baseName : 'en';
  }

  /** Set if the words read from right to left, whatever the page does. */
  get direction(): 'rtl' | undefined {
    return this.#added()?.direction;
  }

  /** A label, with its `{n}` or `{name}` filled in. It is empty if no language has it. */
  word(name: keyof Labels, value: number | string = 1): string {
    const label =
      this.labels?.[name] ??
      this.#added()?.[name] ??
      builtIn[name]?.[languages.indexOf(this.#locale.language)] ??
      this.#added('en')?.[name] ??
      builtIn[name]?.[0];
    return this.#inflect(label ?? '', value).replace(/{n(ame)?}/, () =>
      typeof value === 'string' ? value : this.number(value),
    );
  }

  /** Formats a number. Each `options` object gets one formatter, so pass a constant. */
  number(value: number, options?: Intl.NumberFormatOptions): string {
    const format = this.#formats.get(options) ?? new Intl.NumberFormat(this.#locale, options);
    this.#formats.set(options, format);
    return format.format(value);
  }

  #added(code = this.#locale.language): Language | undefined {
    return addedLanguages.value?.get(code);
  }

  #inflect(label: Label, count: number | string): string {
    if (typeof label === 'string') return label;
    return label[new Intl.PluralRules(this.tag).select(Number(count))] ?? label.other;
  }
}
