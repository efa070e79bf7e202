import { html, nothing, render, type TemplateResult } from 'lit';
import type { CheckedRecord } from '../records.js';

function watch({ number, names, replay }: CheckedRecord): void {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  render(
    html`<form method="dialog">
        <h2>Round ${number}</h2>
        <button>Close</button>
      </form>
      <snake-game replay=${replay} .names=${names} hud="score" autostart></snake-game>`,
    dialog,
  );
  dialog.setAttribute('aria-label', `Replay of round ${number}`);
  dialog.addEventListener('close', () => dialog.remove());
  dialog.showModal();
}

function row(record: CheckedRecord): TemplateResult {
  const { number, names, outcome } = record;
  if (!outcome) return html`<li value=${number} class="problem">This replay does not verify.</li>`;
  const { winner, scores, isVerified } = outcome;
  return html`<li value=${number}>
    <div>
      <p>
        <span>${winner === null ? 'A draw' : html`<bdi>${names[winner]}</bdi> won`}</span>
        <small
          >${scores.join('–')} · ${isVerified ? 'verified' : 'someone left or timed out'}</small
        >
      </p>
      <button class="quiet" aria-label="Replay round ${number}" @click=${() => watch(record)}>
        Replay
      </button>
    </div>
  </li>`;
}

/** The finished rounds, newest first. Each result is what this page got by playing the replay. */
export function rounds(records: CheckedRecord[]): TemplateResult | typeof nothing {
  if (!records.length) return nothing;
  return html`<section class="card">
    <h2>Rounds</h2>
    <ol class="rounds">
      ${records.reverse().map(row)}
    </ol>
  </section>`;
}
