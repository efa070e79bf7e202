import { html, nothing, type TemplateResult } from 'lit';
import type { LobbyView } from '../../shared/protocol.js';
import { MIN_SEATS } from '../../shared/rules.js';
import type { Session } from '../session.js';

const troubles = {
  reconnecting: 'No connection. Trying again…',
  closed: 'The server has shut down.',
  lost: 'The connection to the server is lost.',
};

function sentence({ status, round, isPlaying, countdown }: Session, lobby: LobbyView): unknown {
  const { people, setup } = lobby;
  const you = people[lobby.you];
  if (status !== 'online') return troubles[status];
  if (round && isPlaying) {
    if (round.you === null)
      return you?.isSeated ? 'You play in the next round.' : 'You are watching.';
    if (countdown) {
      const snake = html`<i class="snake" data-player=${round.you}></i>`;
      return html`Get ready. You are ${snake} player ${round.you + 1}.`;
    }
    if (!round.isAlive) return 'You are out. The others play on.';
    return round.isHeld ? 'A bot has your snake. Steer to take it back.' : 'Outlast the others.';
  }
  if (setup.people + setup.bots < MIN_SEATS) return 'Invite a friend, or add a bot.';
  if (you?.isSeated && !you.isReady) return 'The round starts when everyone is ready.';
  const awaited = people.filter(({ isSeated, isReady }) => isSeated && !isReady);
  const [first, ...others] = awaited.length ? awaited : people.slice(0, 1);
  const more = others.length ? ` and ${others.length} more` : '';
  return html`Waiting for <bdi>${first?.name}</bdi>${more}.`;
}

function action(session: Session, { you, setup }: LobbyView): TemplateResult | typeof nothing {
  const { status, isPlaying } = session;
  if (status === 'closed' || status === 'lost') {
    return html`<button @click=${() => location.reload()}>Join again</button>`;
  }
  if (status !== 'online' || you !== 0 || isPlaying) return nothing;
  return setup.people + setup.bots < MIN_SEATS
    ? html`<button @click=${() => session.send({ type: 'bots', count: setup.bots + 1 })}>
        Add a bot
      </button>`
    : html`<button @click=${() => session.send({ type: 'start' })}>Start now</button>`;
}

/** What is going on, and the one thing that would move it along. */
export const headline = (session: Session, lobby: LobbyView): TemplateResult =>
  html`<div class="headline">
    <p role="status">${sentence(session, lobby)}</p>
    ${action(session, lobby)}
  </div>`;
