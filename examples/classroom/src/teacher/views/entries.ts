import { html, nothing, type TemplateResult } from 'lit';
import { fileButton } from '../../files/file-button.js';
import { count } from '../../wording.js';
import type { Entry } from '../entry.js';
import type { Refusal, Roster } from '../roster.js';
import { action } from './action.js';
import type { Teacher } from './teacher.js';

function answerFor(entry: Entry, roster: Roster): TemplateResult {
  const check = roster.checkOf(entry);
  const notes = [
    roster.isNewVersion(entry) ? ' It replaces the file from last time.' : '',
    entry.name === entry.wanted ? '' : ` Another bot is called ${entry.wanted}.`,
  ].join('');
  if (typeof check === 'object') {
    return html`<small class="bad">
      Entered, but it cannot play until this is fixed. ${check.line ? `Line ${check.line}:` : ''}
      ${check.message}${notes && html`<br />${notes}`}
    </small>`;
  }
  const state = entry.file ? (check ? 'Entered.' : 'Entered. Checking…') : 'Built in.';
  return html`<small>${state}${notes}</small>`;
}

/** Tells apart files of one name that came from different folders. */
function pathOf(entry: Entry, { entries }: Roster): TemplateResult | typeof nothing {
  const hasNamesake = entries.some((other) => other !== entry && other.wanted === entry.wanted);
  return hasNamesake && entry.file?.path.includes('/')
    ? html`<small>${entry.file.path}</small>`
    : nothing;
}

const entryRow = (entry: Entry, roster: Roster) =>
  html`<li>
    <p><b>${entry.name}</b> ${pathOf(entry, roster)} ${answerFor(entry, roster)}</p>
    <button class="quiet" aria-label="Remove ${entry.name}" @click=${() => roster.remove(entry)}>
      Remove
    </button>
  </li>`;

const refusalRow = ({ path, reason }: Refusal) =>
  html`<li>
    <p><b>${path}</b> <small class="bad">Not entered. ${reason}</small></p>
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
        ${fileButton({ label: 'Choose files', picks: 'files', take: enterFiles })}
        ${fileButton({ label: 'Choose a folder', picks: 'folder', take: enterFiles })}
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
