/** File names that say nothing of whose bot it is. */
const IMPERSONAL = /^(bot|index|main|snake)$/i;
/** The extension, and the " (1)" that a browser adds to a second download. */
const ENDING = /( ?\(\d+\))?\.[^.]*$/;

const tidy = (name: string): string => name.normalize().replace(/\s+/g, ' ').trim();

function partsOf(path: string) {
  const folders = path.split('/').filter((part) => !/^\.{1,2}$/.test(part));
  const name = tidy(folders.pop()?.replace(ENDING, '') ?? '') || 'Nameless';
  return { name, place: folders.join('/'), folder: tidy(folders.at(-1) ?? '') };
}

/**
 * A name for each script, from its path with `/`. A bot goes by its file's name, unless each pupil
 * has a folder: a script that is alone in its folder takes the folder's name, if its own is
 * impersonal or is that of another such script. Names may repeat.
 */
export function nameBots(paths: readonly string[]): string[] {
  const files = paths.map(partsOf);
  const loners = files.filter(
    (file) => file.folder && !files.some((other) => other !== file && other.place === file.place),
  );
  const byFolder = loners.filter(
    (file) =>
      IMPERSONAL.test(file.name) ||
      loners.some((other) => other !== file && other.name === file.name),
  );
  return files.map((file) => (byFolder.includes(file) ? file.folder : file.name));
}
