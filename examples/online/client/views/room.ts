import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import type { LobbyView } from '../../shared/protocol.js';
import type { Session } from '../session.js';
import { headline, needsReady } from './headline.js';
import { invite } from './invite.js';
import { lives } from './lives.js';
import { modes } from './modes.js';
import { people } from './people.js';
import { rounds } from './rounds.js';

interface Exits {
  readonly onRejoin: () => void;
  readonly onLeave: () => void;
}

export function roomView(
  session: Session,
  lobby: LobbyView,
  board: Element,
  { onRejoin, onLeave }: Exits,
): TemplateResult {
  const { status, countdown, records, round } = session;
  const isOnline = status === 'online';
  const stage = {
    stage: true,
    'has-round': !!round,
    'has-crashed': isOnline && !!round?.freshCrash,
    'cannot-ready': !isOnline || !needsReady(lobby),
    'is-offline': !isOnline,
  };
  return html`<div class="room">
    <header>
      <h1><img src="icon.svg" alt="" /> Snake Online</h1>
      ${guard([], invite)}
      <button @click=${onLeave}>Leave</button>
    </header>
    <section class=${classMap(stage)}>
      ${headline(session, lobby, onRejoin)}
      <div class="board">
        ${board}${isOnline && countdown ? html`<b role="timer">${countdown}</b>` : nothing}
      </div>
    </section>
    <aside>
      <fieldset ?disabled=${!isOnline}>
        ${guard([lobby, round], () => [people(session, lobby), lives(session, lobby), modes(session, lobby)])}
      </fieldset>
      ${guard([records.size], () => rounds([...records.values()]))}
    </aside>
  </div>`;
}
