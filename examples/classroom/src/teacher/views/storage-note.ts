import { html, nothing, type TemplateResult } from 'lit';
import type { StorageState } from '../archive.js';

const causes = new Map<StorageState, string>([
  ['refused', 'this browser’s storage is full or turned off'],
  ['replaced', 'another tab has saved its own since'],
]);

/** Warns when the bots or the league would not outlast the tab. */
export function storageNote(states: readonly StorageState[]): TemplateResult | typeof nothing {
  const cause = states.map((state) => causes.get(state)).find(Boolean);
  if (!cause) return nothing;
  return html`<p class="note bad" role="alert">
    <b>This page is not saved,</b> because ${cause}. To keep a table, press “Save as CSV”.
  </p>`;
}
