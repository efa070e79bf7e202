import { isHidden, type Upload } from './upload.js';

async function filesIn(entry: FileSystemEntry): Promise<Upload[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Upload[] = [];
  // A folder is listed a batch at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (!batch.length) return files;
    for (const each of batch) if (!isHidden(each.name)) files.push(...(await filesIn(each)));
  }
}

/** Chromium will not list a dropped folder for a page that was opened from a disk. */
async function filesOf(item: DataTransferItem): Promise<Upload[]> {
  const file = item.getAsFile();
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return file ? [{ path: file.name, file }] : [];
  const inside = await filesIn(entry).catch(() => []);
  return inside.length ? inside : [{ path: entry.name }];
}

/** Takes the files and folders that are dropped anywhere, so that a near miss never leaves the page. */
export function acceptDrops(take: (uploads: Upload[]) => Promise<void>): void {
  const { classList } = document.body;

  function onFiles(type: 'dragover' | 'drop', listener: (data: DataTransfer) => unknown): void {
    const filter = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      // Or else the editor would paste the file into the code.
      event.stopPropagation();
      listener(event.dataTransfer);
    };
    addEventListener(type, filter, { capture: true });
  }

  onFiles('dragover', () => classList.add('dropping'));
  addEventListener('dragleave', () => classList.remove('dropping'));
  onFiles('drop', async ({ items }) => {
    classList.remove('dropping');
    await take((await Promise.all(Array.from(items, filesOf))).flat());
  });
}
