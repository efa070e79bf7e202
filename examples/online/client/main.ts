import '@snake/element/arcade';
import type { Room } from '@colyseus/sdk';
import { render } from 'lit';
import { Board } from './board.js';
import { enter, returnTo, storedName, storedToken } from './enter.js';
import { Session } from './session.js';
import { door } from './views/door.js';
import { roomView } from './views/room.js';

const main = document.querySelector('main') as HTMLElement;
const invitation = new URLSearchParams(location.search).get('room') ?? undefined;

function showRoom(room: Room): void {
  history.replaceState(null, '', `?room=${room.roomId}`);
  const keepToken = () => (storedToken.text = room.reconnectionToken);
  keepToken();
  // Each reconnection brings a new token, which the SDK sets just after it has told of it.
  room.onReconnect(() => queueMicrotask(keepToken));
  const session: Session = new Session(room, (events) => {
    if (!session.lobby) return;
    render(roomView(session, session.lobby, board.element), main);
    board.update(session.lobby, events);
  });
  const board = new Board(session);
}

function showDoor(state: { isBusy?: boolean; problem?: string } = {}): void {
  const onEnter = (name: string, roomId?: string) => {
    storedName.text = name;
    showDoor({ isBusy: true });
    enter(name, roomId).then(showRoom, ({ message }: Error) => showDoor({ problem: message }));
  };
  render(door({ ...state, name: storedName.text, invitation, onEnter }), main);
}

const resumed = invitation ? await returnTo(invitation) : undefined;
if (resumed) showRoom(resumed);
else showDoor();
