import { acceptCompletion } from '@codemirror/autocomplete';
import { indentWithTab } from '@codemirror/commands';
import { EditorState, Prec, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';

/** Any other key ends the wait sooner. */
const TAB_LEAVES_FOR_MS = 60_000;

/** Tab completes or indents, Escape then Tab leaves, and no bracket or quote closes itself. */
export const typing: Extension = [
  keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab]),
  // CodeMirror's own way out is brief, and is skipped when Escape closes a list or a selection.
  EditorView.domEventObservers({
    keyup({ key }, view) {
      if (key === 'Escape') view.setTabFocusMode(TAB_LEAVES_FOR_MS);
    },
  }),
  // Code that is copied line by line from a worksheet brings its own closing brackets.
  Prec.highest(EditorState.languageData.of(() => [{ closeBrackets: { brackets: [] } }])),
];
