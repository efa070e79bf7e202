import { html, type TemplateResult } from 'lit';

/** A button that may be unavailable. It is never `disabled`, which would drop the keyboard's focus. */
export const action = (
  label: string,
  isAvailable: boolean,
  act: () => void,
  look = '',
): TemplateResult =>
  html`<button class=${look} aria-disabled=${!isAvailable} @click=${() => isAvailable && act()}>
    ${label}
  </button>`;
