import * as Dialog from '@radix-ui/react-dialog';
import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';

/** Opens a Radix dialog around markup. Returns a way to take it away. */
export function openDialog(markup: string): () => void {
  const root = createRoot(document.createElement('div'));
  const content = h(
    Dialog.Content,
    { 'aria-describedby': undefined },
    h(Dialog.Title, null, 'A break'),
    h('div', { dangerouslySetInnerHTML: { __html: markup } }),
  );
  root.render(
    h(Dialog.Root, { defaultOpen: true }, h(Dialog.Portal, null, h(Dialog.Overlay), content)),
  );
  return () => root.unmount();
}
