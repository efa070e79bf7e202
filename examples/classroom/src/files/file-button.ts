import { html, type TemplateResult } from 'lit';

interface FileButton {
  readonly label: string;
  readonly multiple?: boolean;
  take(files: [File, ...File[]]): Promise<void>;
}

/** A button that opens the browser's file picker. */
export function fileButton({ label, multiple = false, take }: FileButton): TemplateResult {
  function onChange({ target }: Event): void {
    const input = target as HTMLInputElement;
    const [first, ...rest] = Array.from(input.files ?? []);
    // So that the same file can be picked again once it is mended.
    input.value = '';
    if (first) void take([first, ...rest]);
  }
  return html`<label class="button">
    ${label}<input class="unseen" type="file" ?multiple=${multiple} @change=${onChange} />
  </label>`;
}
