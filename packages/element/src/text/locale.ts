export function localeOf(lang: string): Intl.Locale {
  try {
    return new Intl.Locale(lang.trim().replaceAll('_', '-'));
  } catch {
    // The page's language is unknown or misspelled.
    return new Intl.Locale('en');
  }
}

/** The code that a locale's words are added under: its language, but for Traditional Chinese. */
export const codeOf = (locale: Intl.Locale): string =>
  locale.maximize().script === 'Hant' ? 'zh-TW' : locale.language;

/** The languages that have a file in `lang/`. */
export const languageFiles = /* @__PURE__ */ 'de es fr pt it nl pl ru ja ko ar id zh-TW'.split(' ');

/** The file for a `lang` such as `de-AT`, if there is one. */
export function languageFileOf(lang: string): string | false {
  const code = codeOf(localeOf(lang));
  return languageFiles.includes(code) && `lang/${code}.js`;
}
