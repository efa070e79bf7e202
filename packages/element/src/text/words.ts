import { languages, translations, type Label, type Labels } from './labels.js';
import { addedLanguages, type Language } from './languages.js';
import { codeOf, localeOf } from './locale.js';

const inflect = (label: Label, lang: string, count: number | string): string =>
  typeof label === 'string'
    ? label
    : (label[new Intl.PluralRules(lang).select(Number(count))] ?? label.other);

const builtIn: Partial<Record<string, readonly string[]>> = translations;

/** Words and numbers in one language, with the page's own labels first. */
export class Words {
  readonly #formats = new Map<Intl.NumberFormatOptions | undefined, Intl.NumberFormat>();
  readonly #locale: Intl.Locale;
  readonly #code: string;

  constructor(
    readonly lang: string,
    readonly labels?: Partial<Labels>,
  ) {
    this.#locale = localeOf(lang);
    this.#code = codeOf(this.#locale);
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
    const translated =
      this.labels?.[name] ??
      this.#added()?.[name] ??
      builtIn[name]?.[languages.indexOf(this.#locale.language)];
    const label = translated ?? this.#added('en')?.[name] ?? builtIn[name]?.[0] ?? '';
    return inflect(label, translated ? this.#locale.baseName : 'en', value).replace(
      /{n(ame)?}/,
      () => (typeof value === 'string' ? value : this.number(value)),
    );
  }

  /** Formats a number. Each `options` object gets one formatter, so pass a constant. */
  number(value: number, options?: Intl.NumberFormatOptions): string {
    const format = this.#formats.get(options) ?? new Intl.NumberFormat(this.#locale, options);
    this.#formats.set(options, format);
    return format.format(value);
  }

  #added(code = this.#code): Language | undefined {
    return addedLanguages.value?.get(code);
  }
}
