import { codeOf, localeOf } from '../text/words.js';

/** The languages that have a file in `lang/`. */
export const languageFiles = [
  'de',
  'es',
  'fr',
  'pt',
  'it',
  'nl',
  'pl',
  'ru',
  'ja',
  'ko',
  'ar',
  'id',
  'zh-TW',
];

/** Loads the file for a `lang` such as `de-AT`, if there is one. Without it, the game is in English. */
export async function loadLanguage(lang: string): Promise<void> {
  const code = codeOf(localeOf(lang));
  if (!languageFiles.includes(code)) return;
  const script = document.createElement('script');
  script.src = `lang/${code}.js`;
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
}
