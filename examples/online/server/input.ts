// The border: nothing from a page goes further unless it has passed here.
import { CloseCode, Protocol, ServerError } from '@colyseus/core';
import { directions } from '@snake/core';
import { WebSocket } from 'ws';
import { z } from 'zod';
import type { Command } from '../shared/protocol.js';
import { LIVES_CHOICES } from '../shared/rules.js';

export const MAX_MESSAGE_BYTES = 1024;
const MAX_UNREAD_BYTES = 1024 * 1024;
const MAX_COMMANDS_A_SECOND = 20;
/** In characters as a reader counts them, so an emoji is one. */
const MAX_NAME_LENGTH = 16;
/** In UTF-16 units, since accents can be piled up on one character without end. */
const MAX_NAME_SIZE = 128;

/**
 * Keeps from Colyseus what it would decode as MessagePack, in which a few hundred bytes can ask for
 * more memory than the process has. It also drops a page that sends but does not read.
 */
export class PageSocket extends WebSocket {
  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event !== 'close' && this.bufferedAmount > MAX_UNREAD_BYTES) this.terminate();
    const isPacked = event === 'message' && (args[0] as Buffer)[0] === Protocol.ROOM_DATA;
    if (isPacked) this.close(CloseCode.WITH_ERROR);
    return !isPacked && super.emit(event, ...args);
  }
}

const command: z.ZodType<Command> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('turn'), direction: z.enum(directions), tick: z.int() }),
  z.strictObject({
    type: z.enum(['ready', 'unready', 'sit', 'watch', 'start', 'add-bot', 'remove-bot']),
  }),
  z.strictObject({ type: z.literal('toggle-mode'), name: z.string() }),
  z.strictObject({ type: z.literal('lives'), count: z.literal(LIVES_CHOICES) }),
]);

/** Reads one person's messages. One that is malformed or over the rate gives `undefined`. */
export function createCommandReader(): (message: unknown) => Command | undefined {
  let [secondBeganAt, count] = [-Infinity, 0];
  return (message) => {
    const now = performance.now();
    if (now - secondBeganAt >= 1000) [secondBeganAt, count] = [now, 0];
    if (++count > MAX_COMMANDS_A_SECOND) return undefined;
    try {
      return command.parse(JSON.parse(String(message)));
    } catch {
      return undefined;
    }
  };
}

const characters = new Intl.Segmenter();

const joining = z.object({
  name: z
    .string()
    .max(MAX_NAME_SIZE)
    .transform((name) => name.trim().replace(/\s+/g, ' '))
    .refine((name) => /[^\p{DI}\p{M}\p{Z}]/u.test(name) && !/[\p{Cc}\p{Cs}]/u.test(name))
    .refine((name) => [...characters.segment(name)].length <= MAX_NAME_LENGTH),
});

/** Any visible text is a name. It is only ever shown as text. */
export function readName(body: unknown): { name: string } {
  const { data } = joining.safeParse(body);
  if (!data) throw new ServerError(400, `A name needs 1 to ${MAX_NAME_LENGTH} visible characters.`);
  return data;
}

const returning = z.object({ reconnectionToken: z.string() });

export const readToken = (body: unknown) => returning.safeParse(body).data;
