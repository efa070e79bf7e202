async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    return [await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder is listed a batch at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (!batch.length) return files;
    for (const each of batch) if (!each.name.startsWith('.')) files.push(...(await filesIn(each)));
  }
}

/** A folder that cannot be listed is passed on as a file, so that it still gets an answer. */
async function filesOf(item: DataTransferItem): Promise<File[]> {
  const file = item.getAsFile();
  const entry = item.webkitGetAsEntry();
  const inside = entry?.isDirectory ? await filesIn(entry).catch(() => []) : [];
  return file && !inside.length ? [file] : inside;
}

/** Takes the files and folders that are dropped anywhere, so that a near miss never leaves the page. */
export function acceptDrops(take: (files: File[]) => Promise<void>): void {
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
