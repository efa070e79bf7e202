import { html, type TemplateResult } from 'lit';
import type { LobbyView } from '../../shared/protocol.js';
import { LIVES_CHOICES } from '../../shared/rules.js';
import type { Session } from '../session.js';

/** The host picks how many lives each snake has. The others see the pick. */
export function lives(session: Session, { you, setup }: LobbyView): TemplateResult {
  const choice = (count: number) =>
    html`<button
      aria-label="${count} ${count > 1 ? 'lives' : 'life'}"
      aria-pressed=${count === setup.lives}
      @click=${() => session.send({ type: 'lives', count })}
    >
      ${count}
    </button>`;
  return html`<section class="card lives">
    <header>
      <h2>Lives</h2>
      ${you === 0 ? LIVES_CHOICES.map(choice) : html`<b>${setup.lives}</b>`}
    </header>
  </section>`;
}
