import { Client, ErrorCode, MatchMakeError, type Room } from '@colyseus/sdk';
import { ROOM_TYPE } from '../shared/protocol.js';

const TIMEOUT_MS = 15_000;
const client = new Client(new URL('.', location.href).href, {
  fetchFn: (url, options) => fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) }),
});

/** Storage may be denied or full. The game then goes on, and remembers nothing. */
function storedText(area: 'localStorage' | 'sessionStorage', key: string) {
  return {
    get text(): string {
      try {
        return window[area].getItem(key) ?? '';
      } catch {
        return '';
      }
    },
    set text(text: string) {
      try {
        window[area].setItem(key, text);
      } catch {
        // As above.
      }
    },
  };
}

export const storedName = storedText('localStorage', 'snake-online:name');
/** This tab's way back to its place in a room. */
export const storedToken = storedText('sessionStorage', 'snake-online:token');

/** Takes this tab's place in a room again, if the room has kept it. */
export async function returnTo(roomId: string): Promise<Room | undefined> {
  const token = storedToken.text;
  return token.startsWith(`${roomId}:`)
    ? client.reconnect(token).catch(() => undefined)
    : undefined;
}

function sentenceFor(error: unknown): string {
  const { code, message } = error instanceof MatchMakeError ? error : { code: 0, message: '' };
  if (code === 400 || code === 429) return message;
  if (/is locked|already full/.test(message)) return 'This room is full.';
  if (code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID || /not available/.test(message)) {
    return 'This room has closed. Make a new one.';
  }
  return 'The server cannot be reached. Try again.';
}

/** Joins a room, or makes one. Rejects with words that are fit to show to a player. */
export async function enter(name: string, roomId?: string): Promise<Room> {
  try {
    return await (roomId
      ? client.joinById(encodeURIComponent(roomId), { name })
      : client.create(ROOM_TYPE, { name }));
  } catch (error) {
    throw new Error(sentenceFor(error), { cause: error });
  }
}
