import '@snake/element/arcade';
import type { Room } from '@colyseus/sdk';
import type { GameEvent } from '@snake/core';
import { render } from 'lit';
import { Board } from './board.js';
import {
  enter,
  keepPlace,
  keptPlaceIn,
  returnTo,
  storedName,
  storedToken,
  type Refusal,
} from './enter.js';
import { Session } from './session.js';
import { door } from './views/door.js';
import { roomView } from './views/room.js';

const RETRY_MS = 3000;

const main = document.querySelector('main') as HTMLElement;
const invitation = () => new URLSearchParams(location.search).get('room') ?? undefined;

/** The session on show. There is none at the door. */
let current: Session | undefined;
/** Another tab may store another name. */
let name = storedName.text;

function showRoom(room: Room): void {
  history.replaceState(null, '', `?room=${room.roomId}`);
  const keepToken = () => (storedToken.text = room.reconnectionToken);
  keepToken();
  // Each reconnection brings a new token, which the SDK sets just after it has told of it.
  room.onReconnect(() => queueMicrotask(keepToken));
  const exits = { onRejoin: () => knock(room.roomId), onLeave: leave };
  const session = new Session(room, paint, current?.round ?? keptPlaceIn(room.roomId));
  const board = new Board(session);
  current = session;

  function paint(events: readonly GameEvent[]): void {
    if (session !== current) return;
    const hasEnded = !['online', 'reconnecting', 'lost'].includes(session.status);
    keepPlace(room.roomId, hasEnded ? undefined : session.round);
    if (session.status === 'lost') void comeBack(session);
    if (!session.lobby) return;
    render(roomView(session, session.lobby, board.element, exits), main);
    board.update(session.lobby, events);
  }
}

/** Joins again after a long drop, as when a phone has been away in another app. */
async function comeBack(lost: Session): Promise<void> {
  if (lost !== current) return;
  try {
    const room = await enter(name, lost.room.roomId);
    if (lost === current) showRoom(room);
    else void room.leave();
  } catch (refusal) {
    if ((refusal as Refusal).isPassing) setTimeout(() => void comeBack(lost), RETRY_MS);
    else if (lost === current) showRefusal(refusal as Refusal);
  }
}

function leave(): void {
  current?.leave();
  history.replaceState(null, '', location.pathname);
  showDoor();
}

function knock(roomId?: string): void {
  showDoor({ isBusy: true });
  enter(name, roomId).then(showRoom, showRefusal);
}

function showRefusal({ message }: Refusal): void {
  showDoor({ problem: message });
}

function showDoor(state: { isBusy?: boolean; problem?: string } = {}): void {
  current = undefined;
  const onEnter = (typed: string, roomId?: string) => {
    name = storedName.text = typed;
    knock(roomId);
  };
  render(door({ ...state, name, invitation: invitation(), onEnter }), main);
}

const roomId = invitation();
if (!roomId) showDoor();
else returnTo(roomId).then((room) => (room ? showRoom(room) : showDoor()), showRefusal);
