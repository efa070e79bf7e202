import { missedMove, readAnswer } from '../battlesnake/answer.js';
import { request } from '../battlesnake/request.js';
import { plainLooks, writeState } from '../battlesnake/state.js';
import { refuse } from '../refuse.js';
import type { ServerBot } from '../types/entrant.js';
import { show } from '../wording.js';
import type { Seat, SeatReply, Sitting } from './seat.js';

const MAX_LOOK = 64;

function parseUrl(url: string | URL): URL | undefined {
  try {
    return new URL(url);
  } catch {
    return undefined;
  }
}

/** An entrant that is a server, which speaks version 1 of Battlesnake's API at this address. */
export function serverBot(url: string | URL): ServerBot {
  const address = parseUrl(url);
  if (!address || !['http:', 'https:'].includes(address.protocol)) {
    refuse('url', `must start with http:// or https://, as ${show(url)} does not`);
  }
  if (address.username || address.password) refuse('url', 'must hold no name or password');
  return Object.freeze({ kind: 'server', url: address.href });
}

function readLooks(details: Record<string, unknown>): typeof plainLooks {
  const read = (key: keyof typeof plainLooks): string => {
    const value = details[key];
    return typeof value === 'string' && value && value.length <= MAX_LOOK ? value : plainLooks[key];
  };
  return { color: read('color'), head: read('head'), tail: read('tail') };
}

export function seatServerBot({ url }: ServerBot, sitting: Sitting): Seat {
  const { game, player } = sitting;
  const post = (route: string) => request(url, route, writeState(game, player, sitting));

  async function greet(): Promise<SeatReply> {
    const { json, error } = await request(url, '');
    if (error) return { problem: { message: error }, isExcused: true };
    const details = (json ?? {}) as Record<string, unknown>;
    if (details.apiversion !== '1') {
      const message = `GET / must give the apiversion "1", not ${show(details.apiversion)}`;
      return { problem: { message } };
    }
    return { customizations: readLooks(details) };
  }

  return {
    greet,
    start: () => post('start').then(() => ({})),
    async move() {
      const { json, error, latency } = await post('move');
      const reply = error ? { problem: { message: error } } : readAnswer(json);
      return { ...(reply.problem ? missedMove(reply.problem, game.tick) : reply), latency };
    },
    end: () => post('end'),
  };
}
