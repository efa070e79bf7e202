import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import type { LobbyView } from '../../shared/protocol.js';
import type { Session } from '../session.js';
import { headline } from './headline.js';
import { invite } from './invite.js';
import { modes } from './modes.js';
import { people } from './people.js';
import { rounds } from './rounds.js';

export function roomView(session: Session, lobby: LobbyView, board: Element): TemplateResult {
  const { status, isPlaying, countdown, records, room, round } = session;
  const isOnline = status === 'online';
  const isReady = !!lobby.people[lobby.you]?.isReady;
  async function leave() {
    if (isOnline) await room.leave();
    location.assign('.');
  }
  return html`<div class="room">
    <header>
      <h1><img src="icon.svg" alt="" /> Snake Online</h1>
      ${guard([], invite)}
      <button @click=${leave}>Leave</button>
    </header>
    <section
      class=${classMap({ stage: true, 'has-round': !!round, 'is-ready': isReady, 'is-offline': !isOnline })}
    >
      ${headline(session, lobby)}
      <div class="board">
        ${board}${isOnline && countdown ? html`<b role="timer">${countdown}</b>` : nothing}
      </div>
    </section>
    <aside>
      <fieldset ?disabled=${!isOnline}>
        ${guard([lobby, isPlaying], () => [people(session, lobby), modes(session, lobby)])}
      </fieldset>
      ${guard([records.size], () => rounds([...records.values()]))}
    </aside>
  </div>`;
}
