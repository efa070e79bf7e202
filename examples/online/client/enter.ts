import { Client, ErrorCode, MatchMakeError, type Room } from '@colyseus/sdk';
import { ROOM_TYPE } from '../shared/protocol.js';
import type { Place } from './prediction.js';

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
const storedPlace = storedText('sessionStorage', 'snake-online:place');

/** Remembers this tab's snake, since a phone may reload a page that has been away for long. */
export function keepPlace(roomId: string, place: Place | undefined): void {
  storedPlace.text = typeof place?.you === 'number' ? `${roomId}:${place.number}:${place.you}` : '';
}

export function keptPlaceIn(roomId: string): Place | undefined {
  const [keptId, number, you] = storedPlace.text.split(':');
  return keptId === roomId ? { number: Number(number), you: Number(you) } : undefined;
}

/** Why a page cannot enter, in words that are fit to show to a player. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** Whether the same request may do better later. */
    readonly isPassing = false,
  ) {
    super(message);
  }
}

function refusalFor(error: unknown): Refusal {
  const { code, message } = error instanceof MatchMakeError ? error : { code: 0, message: '' };
  if (/^A name needs|^The server is full/.test(message)) return new Refusal(message);
  if (code === 413) return new Refusal('That name is too long.');
  if (/is locked|already full/.test(message)) return new Refusal('This room is full.');
  if (code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID || /not available/.test(message)) {
    return new Refusal('This room has closed. Make a new one.');
  }
  if (code === 429) return new Refusal('Too many tries. Wait a moment.', true);
  if (code === 503) return new Refusal('Rooms cannot be made or found just now. Try again.', true);
  return new Refusal('The server cannot be reached. Try again.', true);
}

/** Takes this tab's place in a room again, if the room has kept it. Rejects with a `Refusal`. */
export async function returnTo(roomId: string): Promise<Room | undefined> {
  const token = storedToken.text;
  if (!token.startsWith(`${roomId}:`)) return undefined;
  return client.reconnect(token).catch((error: unknown) => {
    if (error instanceof MatchMakeError && error.code === ErrorCode.MATCHMAKE_EXPIRED)
      return undefined;
    throw refusalFor(error);
  });
}

/** Joins a room, or makes one. Rejects with a `Refusal`. */
export async function enter(name: string, roomId?: string): Promise<Room> {
  const kept = roomId && (await returnTo(roomId));
  if (kept) return kept;
  const joining = roomId
    ? client.joinById(encodeURIComponent(roomId), { name })
    : client.create(ROOM_TYPE, { name });
  return joining.catch((error: unknown) => Promise.reject(refusalFor(error)));
}
