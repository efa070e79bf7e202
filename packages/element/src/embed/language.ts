import { languageFileOf } from '../text/locale.js';

/** Loads the file for a `lang` such as `de-AT`, if there is one. Without it, the game is in English. */
export async function loadLanguage(lang: string): Promise<void> {
  const file = languageFileOf(lang);
  if (!file) return;
  const script = document.createElement('script');
  script.src = file;
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
}
