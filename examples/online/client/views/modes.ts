import { builtInModes } from '@snake/element/arcade';
import { html, type TemplateResult } from 'lit';
import type { LobbyView } from '../../shared/protocol.js';
import { canCombine, MAX_MODES, toggled } from '../../shared/rules.js';
import type { Session } from '../session.js';

/** The host picks from all of the modes. The others see the picks. */
export function modes(session: Session, { you, setup }: LobbyView): TemplateResult {
  const isHost = you === 0;
  const picked = builtInModes.filter(([{ name }]) => setup.modes.includes(name));

  function chip([{ name }, { label, rule, icon }]: (typeof builtInModes)[number]) {
    return html`<button
      aria-pressed=${setup.modes.includes(name)}
      title=${rule}
      ?disabled=${!canCombine(toggled(setup.modes, name))}
      @click=${() => session.send({ type: 'toggle-mode', name })}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg>${label}
    </button>`;
  }

  const rules = picked.map(([, { label, rule }]) => html`<p><b>${label}.</b> ${rule}</p>`);
  return html`<section class="card modes">
    <header>
      <h2>Modes</h2>
      <small>${isHost ? `Pick up to ${MAX_MODES}` : 'The host picks'}</small>
    </header>
    ${isHost ? html`<div class="chips">${builtInModes.map(chip)}</div>` : ''}
    ${rules.length ? rules : html`<p class="muted">Classic rules: eat, grow and do not crash.</p>`}
  </section>`;
}
