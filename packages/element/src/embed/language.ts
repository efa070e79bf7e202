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
];

/** Loads the file for a `lang` such as `de-AT`, if there is one. Without it, the game is in English. */
export async function loadLanguage(lang: string): Promise<void> {
  const [wanted] = lang.trim().toLowerCase().split(/[-_]/);
  const code = languageFiles.find((each) => each === wanted);
  if (!code) return;
  const script = document.createElement('script');
  script.src = `lang/${code}.js`;
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
}
