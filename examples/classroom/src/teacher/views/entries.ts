import { html, type TemplateResult } from 'lit';
import { fileButton } from '../../files/file-button.js';
import { count } from '../../wording.js';
import type { Entry, Refusal, Roster } from '../roster.js';
import { action } from './action.js';
import type { Teacher } from './teacher.js';

function answerFor(entry: Entry, roster: Roster): TemplateResult {
  const check = roster.checkOf(entry);
  const renamed = entry.name === entry.wanted ? '' : ` Another bot is called ${entry.wanted}.`;
  if (typeof check === 'object') {
    return html`<small class="bad">
      Entered, but it will lose every game. ${check.line ? `Line ${check.line}:` : ''}
      ${check.message}${renamed && html`<br />${renamed}`}
    </small>`;
  }
  const state = entry.file ? (check ? 'Entered.' : 'Entered. Checking…') : 'Built in.';
  return html`<small>${state}${renamed}</small>`;
}

const entryRow = (entry: Entry, roster: Roster) =>
  html`<li>
    <p><b>${entry.name}</b> ${answerFor(entry, roster)}</p>
    <button class="quiet" aria-label="Remove ${entry.name}" @click=${() => roster.remove(entry)}>
      Remove
    </button>
  </li>`;

const refusalRow = ({ file, reason }: Refusal) =>
  html`<li>
    <p><b>${file}</b> <small class="bad">Not entered. ${reason}</small></p>
  </li>`;

/** Where files go in, with an answer for each. */
export function entries({ roster, enterFiles }: Teacher): TemplateResult {
  const { entries, refusals } = roster;
  const refused = refusals.length ? `, ${count(refusals.length, 'file')} not entered` : '';
  return html`<section class="card entries" aria-labelledby="entries-title">
    <h2 id="entries-title">The bots</h2>
    <div class="drop-zone">
      <p><b>Drop the class’s files here,</b> or their folder. Each bot is named after its file.</p>
      <div class="row">
        ${fileButton({ label: 'Choose files', multiple: true, take: enterFiles })}
        <button @click=${() => roster.addRivals()}>Add built-in rivals</button>
      </div>
    </div>
    <div class="row spread">
      <p role="status">${count(entries.length, 'bot')} entered${refused}</p>
      ${action('Remove all', entries.length + refusals.length > 0, () => roster.clear())}
    </div>
    <ul class="lines">
      ${refusals.map(refusalRow)}${entries.map((entry) => entryRow(entry, roster))}
    </ul>
  </section>`;
}
