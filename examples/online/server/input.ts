// The border: nothing from a page goes further unless it has passed here.
import { ServerError } from '@colyseus/core';
import { directions } from '@snake/core';
import { z } from 'zod';
import type { Command } from '../shared/protocol.js';
import { MAX_MODES, MAX_SEATS } from '../shared/rules.js';

const MAX_COMMANDS_A_SECOND = 20;
/** In characters as a reader counts them, so an emoji is one. */
const MAX_NAME_LENGTH = 16;
/** In UTF-16 units, since accents can be piled up on one character without end. */
const MAX_NAME_SIZE = 128;

const command: z.ZodType<Command> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('turn'), direction: z.enum(directions), tick: z.int() }),
  z.strictObject({ type: z.enum(['ready', 'sit', 'watch', 'start']) }),
  z.strictObject({ type: z.literal('bots'), count: z.int().min(0).max(MAX_SEATS) }),
  z.strictObject({ type: z.literal('modes'), names: z.array(z.string()).max(MAX_MODES) }),
]);

/** Reads one person's messages. One that is malformed or over the rate gives `undefined`. */
export function createCommandReader(): (message: unknown) => Command | undefined {
  let [secondBeganAt, count] = [-Infinity, 0];
  return (message) => {
    const now = performance.now();
    if (now - secondBeganAt >= 1000) [secondBeganAt, count] = [now, 0];
    return ++count > MAX_COMMANDS_A_SECOND ? undefined : command.safeParse(message).data;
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
export function readName(options: unknown): string {
  const { data } = joining.safeParse(options);
  if (!data) throw new ServerError(400, `A name needs 1 to ${MAX_NAME_LENGTH} visible characters.`);
  return data.name;
}
