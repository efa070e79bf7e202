import { javascript } from '@codemirror/lang-javascript';
import { syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { EditorState, type Extension, type Line } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Problem } from '@snake/contest';
import { basicSetup } from 'codemirror';
import { help } from './help.js';
import { typing } from './typing.js';

/** CodeMirror, set up for a bot. */
export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  #source = '';
  #problem?: Problem;

  constructor(onEdit: (source: string) => void) {
    this.#extensions = [
      typing,
      basicSetup,
      javascript(),
      help,
      lintGutter(),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        'aria-label': 'Your bot’s code',
        'aria-describedby': 'editor-keys',
        tabindex: '0',
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        this.#source = state.doc.toString();
        // The listener will call `show`, which may not happen during an update.
        queueMicrotask(() => onEdit(this.#source));
      }),
    ];
    this.#view = new EditorView({ extensions: this.#extensions });
  }

  get dom(): HTMLElement {
    return this.#view.dom;
  }

  /** Another text starts a new history, so that Undo never pours one bot into another. */
  show(source: string, problem: Problem | undefined): void {
    if (source !== this.#source) {
      this.#view.setState(EditorState.create({ doc: source, extensions: this.#extensions }));
      [this.#source, this.#problem] = [source, undefined];
    }
    if (problem === this.#problem) return;
    this.#problem = problem;
    const marks = problem?.line ? [this.#markFor(problem.line, problem.message)] : [];
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  /** Scrolls to a line, and leaves the cursor where it is. */
  reveal(line: number): void {
    const effects = EditorView.scrollIntoView(this.#line(line).from, { y: 'nearest', yMargin: 60 });
    this.#view.dispatch({ effects });
  }

  goTo(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#line(line).to }, scrollIntoView: true });
    this.#view.focus();
  }

  #line(line: number): Line {
    const { doc } = this.#view.state;
    return doc.line(Math.min(line, doc.lines));
  }

  #markFor(line: number, message: string): Diagnostic {
    const { to, text } = this.#line(line);
    return { from: to - text.trimStart().length, to, severity: 'error', message };
  }
}
