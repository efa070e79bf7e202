import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fileButton } from '../../files/file-button.js';
import { icon } from '../../icons.js';
import { titleOf, type Draft } from '../draft.js';
import type { Pupil } from './pupil.js';

/** Short enough for a projector. */
const NAME_LENGTH = 40;

const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;

function shelf({ drafts, openFile, startAgain, switchTo, deleteBot }: Pupil): TemplateResult {
  const { open } = drafts;
  const option = (draft: Draft) =>
    html`<option value=${draft.key} .selected=${live(draft.key === open.key)}>
      ${titleOf(draft)}
    </option>`;
  return html`<div class="row shelf">
    <label class="field">
      My bots
      <select @change=${(event: Event) => switchTo(valueOf(event))}>
        ${drafts.all.map(option)}
      </select>
    </label>
    <button @click=${startAgain}>New bot</button>
    ${fileButton({ label: 'Open a file', picks: 'file', take: ([upload]) => openFile(upload) })}
    <button @click=${deleteBot}>Delete</button>
  </div>`;
}

function toolbar({ drafts, run, saveFile }: Pupil): TemplateResult {
  const { open } = drafts;
  return html`<div class="row toolbar">
    <label class="field">
      Name
      <input
        maxlength=${NAME_LENGTH}
        autocomplete="off"
        .value=${live(open.name)}
        @input=${(event: Event) => drafts.edit({ name: valueOf(event) })}
      />
    </label>
    <button @click=${saveFile}>Save as a file</button>
    <button class="primary" title="Ctrl+Enter" @click=${() => run()}>${icon('play')}Run</button>
  </div>`;
}

function problemNote({ drafts, practice, editor }: Pupil): TemplateResult | typeof nothing {
  const problem = practice.problemIn(drafts.open.source);
  if (!problem) return nothing;
  const { line, message } = problem;
  const link = line && html`<button @click=${() => editor.goTo(line)}>Line ${line}</button>`;
  return html`<p class="note bad problem">${link} <span>${message}</span></p>`;
}

const NOT_STORED = html`<p class="note bad">
  <b>Your work is not saved,</b> because this browser’s storage is full or turned off. Press “Save
  as a file” before you close this tab.
</p>`;

const STARS_NOT_STORED = html`<p class="note bad">
  Your stars are not saved, because this browser’s storage is full or turned off.
</p>`;

function storageNote({ drafts, practice }: Pupil): TemplateResult | typeof nothing {
  if (!drafts.isAllStored) return NOT_STORED;
  return practice.ladder.isAllStored ? nothing : STARS_NOT_STORED;
}

function notices({ drafts, notice }: Pupil): TemplateResult {
  const split = `Another tab changed this bot too, so now there are two. This one is “${drafts.open.name}”. The other is in “My bots”.`;
  const text = notice ?? (drafts.wasSplit ? split : '');
  return html`${text && html`<p class="note">${text}</p>`}`;
}

/** The code, with all that keeps it. */
export const desk = (pupil: Pupil): TemplateResult =>
  html`<section class="card desk" aria-label="Your bot">
    ${toolbar(pupil)} ${pupil.editor.dom}
    <p id="editor-keys" class="hint keys">
      Ctrl+Enter runs. Tab completes or indents. Escape, then Tab, leaves the code.
    </p>
    <div role="status">${notices(pupil)}</div>
    <div role="alert">${problemNote(pupil)}${storageNote(pupil)}</div>
    ${shelf(pupil)}
  </section>`;
