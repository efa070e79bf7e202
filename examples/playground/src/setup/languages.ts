// A page with one language imports it by name, as '@snake/element/lang/de'. This one offers them all.
const scripts = import.meta.glob('./*.js', {
  base: '/node_modules/@snake/element/dist/lang',
  exhaustive: true,
});
const texts = import.meta.glob<string>('./*.js', {
  base: '/node_modules/@snake/element/dist/lang',
  exhaustive: true,
  query: '?raw',
  import: 'default',
});

const inFiles = Object.keys(scripts).map((path) => path.slice('./'.length, -'.js'.length));

/** The built-in languages, and then those that are a file each. */
export const languages = ['en', 'tr', 'hi', 'zh', ...inFiles];

/** The `de` of a `lang` such as `de-AT`. Traditional Chinese, by any name, is `zh-TW`. */
function codeOf(lang = ''): string {
  const tag = lang.trim().toLowerCase();
  return /^zh[-_](hant|tw|hk|mo)/.test(tag) ? 'zh-TW' : tag.replace(/[-_].*/, '');
}

/** Gives the games on this page the words for a `lang`, if they are in a file. */
export const loadLanguage = (lang?: string): void => void scripts[`./${codeOf(lang)}.js`]?.();

/** The file with the words for a `lang`, unless they are built in. */
export function languageFileFor(lang?: string) {
  const read = texts[`./${codeOf(lang)}.js`];
  return read && { path: `lang/${codeOf(lang)}.js`, read };
}
