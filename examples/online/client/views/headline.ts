import { html, nothing, type TemplateResult } from 'lit';
import { HOLD_SECONDS, type Command, type LobbyView } from '../../shared/protocol.js';
import { canStart } from '../../shared/rules.js';
import type { Prediction } from '../prediction.js';
import type { Session } from '../session.js';
import { actionButton } from './action-button.js';
import { crashSentence } from './crash.js';

const troubles = {
  reconnecting: 'No connection. Trying again…',
  lost: 'The connection is lost. Still trying…',
  left: 'You have left the room.',
  closed: 'The server has shut down.',
  replaced: 'You are now playing in another tab.',
  failed: 'An error has closed the connection.',
};

const whyOut = ({ hasLostPlace }: Prediction): string =>
  `Out: you ${hasLostPlace ? 'were offline' : 'did not steer'} for ${HOLD_SECONDS} seconds.`;

/** Whether the next round waits for this page's player. */
export const needsReady = ({ people, you }: LobbyView): boolean =>
  !!people[you]?.isSeated && !people[you].isReady;

function aboutPlayer(round: Prediction, you: number, countdown: number): unknown {
  const { confirmed, freshCrash } = round;
  if (countdown) {
    return html`Get ready. You are <i class="snake" data-player=${you}></i> player ${you + 1}.`;
  }
  if (round.hasTimedOut) return whyOut(round);
  if (freshCrash) return crashSentence(freshCrash, confirmed);
  if (!round.isAlive) return 'You are out. The others play on.';
  if (!round.isHeld) return 'Outlast the others.';
  // As a timer, the number is not read out every second.
  const seconds = html`<span role="timer">${round.secondsToSteer}</span>`;
  return html`A bot has your snake. Steer within ${seconds} s, or you are out.`;
}

function sentence({ status, round, isPlaying, countdown }: Session, lobby: LobbyView): unknown {
  const { people, you, setup } = lobby;
  if (status !== 'online') return troubles[status];
  if (round && isPlaying) {
    if (round.you !== null) return aboutPlayer(round, round.you, countdown);
    return people[you]?.isSeated ? 'You play in the next round.' : 'You are watching.';
  }
  if (!setup.people) return 'A round needs a player.';
  if (!canStart(setup)) return you ? 'Invite a friend to play.' : 'Invite a friend, or add a bot.';
  if (needsReady(lobby) && round?.hasTimedOut) return whyOut(round);
  if (needsReady(lobby)) return 'The round starts when everyone is ready.';
  const [first, ...others] = people.filter(({ isSeated, isReady }) => isSeated && !isReady);
  const more = others.length ? ` and ${others.length} more` : '';
  return html`Waiting for <bdi>${first?.name}</bdi>${more}.`;
}

function actions(session: Session, lobby: LobbyView, onRejoin: () => void): unknown {
  const { status, isPlaying, round } = session;
  const { people, you, setup } = lobby;
  const button = (label: string, command: Command) =>
    actionButton(label, () => session.send(command));
  if (status === 'reconnecting') return nothing;
  if (status !== 'online') return actionButton('Join again', onRejoin);
  if (isPlaying) return nothing;
  if (!setup.people) return button('Take a seat', { type: 'sit' });

  const own = people[you]?.isReady
    ? button('Not ready', { type: 'unready' })
    : // The result of a round that they only watched has no button of its own.
      needsReady(lobby) && round?.you === null && button('I’m ready', { type: 'ready' });
  const hosts = canStart(setup)
    ? button('Start now', { type: 'start' })
    : button('Add a bot', { type: 'add-bot' });
  return [own || nothing, you === 0 ? hosts : nothing];
}

/** What is going on, and what would move it along. */
export const headline = (
  session: Session,
  lobby: LobbyView,
  onRejoin: () => void,
): TemplateResult =>
  html`<div class="headline">
    <p role="status">${sentence(session, lobby)}</p>
    ${actions(session, lobby, onRejoin)}
  </div>`;
