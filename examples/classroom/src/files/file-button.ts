import { html, type TemplateResult } from 'lit';
import { isHidden, type Upload } from './upload.js';

interface FileButton {
  readonly label: string;
  readonly picks: 'file' | 'files' | 'folder';
  take(uploads: [Upload, ...Upload[]]): Promise<void>;
}

/** A button that opens the browser's file picker. */
export function fileButton({ label, picks, take }: FileButton): TemplateResult {
  function onChange({ target }: Event): void {
    const input = target as HTMLInputElement;
    const [first, ...rest] = Array.from(input.files ?? [])
      .filter((file) => !file.webkitRelativePath.split('/').slice(1).some(isHidden))
      .map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    // So that the same file can be picked again once it is mended.
    input.value = '';
    if (first) void take([first, ...rest]);
  }
  return html`<label class="button">
    ${label}<input
      class="unseen"
      type="file"
      ?multiple=${picks === 'files'}
      ?webkitdirectory=${picks === 'folder'}
      @change=${onChange}
    />
  </label>`;
}
