import { html, nothing, type TemplateResult } from 'lit';
import { fileButton } from '../../files/file-button.js';
import type { Refusal } from '../../files/read-bots.js';
import { count } from '../../wording.js';
import type { Entry } from '../entry.js';
import type { News, Roster } from '../roster.js';
import { action } from './action.js';
import { questions } from './questions.js';
import type { Teacher } from './teacher.js';

const newsWords: Record<News, string> = { unchanged: 'Already in', replaced: 'Replaced' };

function answerFor(entry: Entry, roster: Roster): TemplateResult {
  if (!entry.file) return html`<small>Built in.</small>`;
  const check = roster.checkOf(entry);
  const news = roster.newsOf(entry);
  const state = news ? newsWords[news] : 'Entered';
  if (typeof check !== 'object') return html`<small>${state}. ${check ? '' : 'Checking…'}</small>`;
  return html`<small class="bad">
    ${state}, but it has a mistake. ${check.line ? `Line ${check.line}:` : ''} ${check.message}
  </small>`;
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
  const removeAll = () => confirm('Remove all the bots from this page?') && roster.clear();
  return html`<section class="card entries" aria-labelledby="entries-title" tabindex="-1">
    <h2 id="entries-title">The bots</h2>
    <div class="drop-zone">
      <p>
        <b>Drop the class’s files here,</b> or their folder. Each bot is named after its file, or
        its pupil’s folder.
      </p>
      <div class="row">
        ${fileButton({ label: 'Choose files', picks: 'files', take: enterFiles })}
        ${fileButton({ label: 'Choose a folder', picks: 'folder', take: enterFiles })}
        <button @click=${() => roster.addRivals()}>Add built-in rivals</button>
      </div>
    </div>
    ${questions(roster)}
    <div class="row spread">
      <p role="status">${count(entries.length, 'bot')} entered${refused}</p>
      ${action('Remove all', entries.length + refusals.length > 0, removeAll)}
    </div>
    <ul class="lines">
      ${refusals.map(refusalRow)}${entries.map((entry) => entryRow(entry, roster))}
    </ul>
  </section>`;
}
