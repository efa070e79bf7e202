import { CloseCode, type Room } from '@colyseus/sdk';
import { HOLD_SECONDS, PING_MS, REPLACED } from '../shared/protocol.js';

/** A connection that leaves a ping unanswered for this long is taken to have failed. */
const MAX_SILENCE_MS = 4000;
/** A page that has been frozen needs some turns of its loop to read the answer. */
const MIN_LOOKS = 3;

export type Status = 'online' | 'reconnecting' | 'lost' | 'left' | 'closed' | 'replaced' | 'failed';

/** The ends that somebody meant. After any other, the connection is `lost`. */
const endings = new Map<number, Status>([
  [CloseCode.CONSENTED, 'left'],
  [CloseCode.SERVER_SHUTDOWN, 'closed'],
  [CloseCode.WITH_ERROR, 'failed'],
  [REPLACED, 'replaced'],
]);

export interface ConnectionListener {
  onStatus(status: Status): void;
  onRoundTrip(ms: number): void;
}

/** Tunes Colyseus's reconnection, and tells how the connection is. Returns a way to leave. */
export function watchConnection(
  room: Room,
  { onStatus, onRoundTrip }: ConnectionListener,
): () => void {
  Object.assign(room.reconnection, {
    minUptime: 0,
    maxDelay: 1000,
    maxRetries: Infinity,
    // What was asked for during a drop is stale by its end.
    maxEnqueuedMessages: 0,
  });
  let unanswered: { readonly sentAt: number; looks: number } | undefined;
  let giveUp: ReturnType<typeof setTimeout> | undefined;

  function ping(): void {
    if (giveUp) return;
    const now = performance.now();
    if (!unanswered) {
      unanswered = { sentAt: now, looks: 0 };
      room.ping((ms) => {
        unanswered = undefined;
        onRoundTrip(ms);
      });
    } else if (++unanswered.looks >= MIN_LOOKS && now - unanswered.sentAt >= MAX_SILENCE_MS) {
      room.connection.close(CloseCode.MAY_TRY_RECONNECT);
    }
  }
  const pings = setInterval(ping, PING_MS);
  ping();

  function end(code: number): void {
    room.reconnection.enabled = false;
    room.onLeave.invoke(code);
    room.onMessage('*', () => undefined);
    // An attempt that is under way may yet succeed, with nobody to play.
    room.onReconnect(() => void room.leave());
  }

  room.onDrop(() => {
    giveUp ??= setTimeout(() => end(CloseCode.FAILED_TO_RECONNECT), HOLD_SECONDS * 1000);
    onStatus('reconnecting');
  });
  room.onReconnect(() => {
    clearTimeout(giveUp);
    giveUp = unanswered = undefined;
    onStatus('online');
  });
  room.onLeave((code) => {
    clearInterval(pings);
    clearTimeout(giveUp);
    onStatus(endings.get(code) ?? 'lost');
  });
  return () => {
    if (room.connection.isOpen) void room.leave();
    end(CloseCode.CONSENTED);
  };
}
