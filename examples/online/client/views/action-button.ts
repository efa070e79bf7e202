import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/** A button that may take the place of another, and so must not take the rest of its double click. */
export function actionButton(label: string, act: () => void, look = ''): unknown {
  const onClick = ({ detail: clicks }: MouseEvent) => clicks < 2 && act();
  return keyed(label, html`<button class="action ${look}" @click=${onClick}>${label}</button>`);
}
