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

function countdown({ countdown, round }: Session): TemplateResult | typeof nothing {
  if (!countdown || !round) return nothing;
  const { you } = round;
  return html`<div class="countdown" role="timer">
    <b>${countdown}</b>
    ${you === null ? nothing : html`<span>You are <i class="snake" data-player=${you}></i></span>`}
  </div>`;
}

export function roomView(session: Session, lobby: LobbyView, board: Element): TemplateResult {
  const { status, isPlaying, records, room } = session;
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
    <section class=${classMap({ stage: true, 'is-ready': isReady, 'is-offline': !isOnline })}>
      ${headline(session, lobby)}
      <div class="board">${board}${isOnline ? countdown(session) : nothing}</div>
    </section>
    <aside>
      <fieldset ?disabled=${!isOnline}>
        ${guard([lobby, isPlaying], () => [people(session, lobby), modes(session, lobby)])}
      </fieldset>
      ${guard([records.size], () => rounds([...records.values()]))}
    </aside>
  </div>`;
}
