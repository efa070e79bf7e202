import { CloseCode, type Room } from '@colyseus/sdk';
import { HOLD_SECONDS, PING_MS } from '../shared/protocol.js';

/** A connection that leaves a ping unanswered for this many periods is taken to have failed. */
const MAX_UNANSWERED = 8;

/** `closed` is the server's own goodbye, and `lost` any other end. */
export type Status = 'online' | 'reconnecting' | 'closed' | 'lost';

export interface ConnectionListener {
  onStatus(status: Status): void;
  onRoundTrip(ms: number): void;
}

/** Tunes Colyseus's reconnection, and tells how the connection is. */
export function watchConnection(room: Room, { onStatus, onRoundTrip }: ConnectionListener): void {
  Object.assign(room.reconnection, {
    minUptime: 0,
    maxDelay: 1000,
    maxRetries: Infinity,
    // What was asked for during a drop is stale by its end.
    maxEnqueuedMessages: 0,
  });
  let unanswered = 0;
  let giveUp: ReturnType<typeof setTimeout> | undefined;

  function ping(): void {
    if (giveUp) return;
    if (unanswered++ === 0) {
      room.ping((ms) => {
        unanswered = 0;
        onRoundTrip(ms);
      });
    } else if (unanswered > MAX_UNANSWERED) room.connection.close(CloseCode.MAY_TRY_RECONNECT);
  }
  const pings = setInterval(ping, PING_MS);
  ping();

  room.onDrop(() => {
    giveUp ??= setTimeout(() => {
      room.reconnection.enabled = false;
      room.onLeave.invoke(CloseCode.FAILED_TO_RECONNECT);
      // An attempt that is under way may yet succeed, with nobody to play.
      room.onReconnect(() => void room.leave());
    }, HOLD_SECONDS * 1000);
    onStatus('reconnecting');
  });
  room.onReconnect(() => {
    clearTimeout(giveUp);
    [giveUp, unanswered] = [undefined, 0];
    onStatus('online');
  });
  room.onLeave((code) => {
    clearInterval(pings);
    clearTimeout(giveUp);
    onStatus(code === CloseCode.SERVER_SHUTDOWN ? 'closed' : 'lost');
  });
}
