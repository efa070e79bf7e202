// "Replay, version 1" and "Snapshot, version 1" in docs/formats.md.
import { ok } from 'node:assert';
import type { Edit, GameOptions, Snapshot } from '@snake/core';
import { edit } from './edit.js';
import { rotated } from './grid.js';
import { checksum } from './random.js';
import type { Extras, Model } from './state.js';
import { createModel, step, turn } from './tick.js';

export const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export interface Replay {
  ticks: number;
  options: GameOptions;
  edits: [number, Edit][];
  /** The turns' numbers, as written. */
  turns: number[];
}

export function readReplay(text: string): Replay {
  ok(/^S[123]-/.test(text));
  ok(text.slice(-7) === checksum(text.slice(0, -7)));
  const body = text.slice(0, -7);
  let at = 3;
  const number = (): number => {
    const digit = alphabet.indexOf(body[at++]);
    return digit < 48 ? digit : digit + 16 * number();
  };
  const ticks = number();
  const size = number();
  const json = Buffer.from(body.slice(at, (at += size)), 'base64url').toString('ascii');
  const [options, ...edits] = JSON.parse(json);
  const turns = [];
  while (at < body.length) turns.push(number());
  return { ticks, options, edits, turns };
}

export function writeNumber(value: number): string {
  if (value < 48) return alphabet[value];
  const digit = 48 + (value % 16);
  return alphabet[digit] + writeNumber((value - digit) / 16);
}

export const seal = (body: string): string => body + checksum(body);

/** A replay with any text as its header. */
export function frame(ticks: number, json: string, turns: number[] = [], version = 1): string {
  const header = Buffer.from(json).toString('base64url');
  const start = writeNumber(ticks) + writeNumber(header.length);
  return seal(`S${version}-${start}${header}${turns.map(writeNumber).join('')}`);
}

export function writeReplay({ ticks = 0, options, edits = [], turns }: Partial<Replay>): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify([options, ...edits]).replace(/[^ -~]/g, escape);
  const uses = (names: RegExp) =>
    [...Object.keys(options ?? {}), ...edits.map(([, { type }]) => type)].some((name) =>
      names.test(name),
    );
  if (uses(/^(lives|maxMs|headOn|legend|place-snake|end)$/)) return frame(ticks, json, turns, 3);
  const isSecond =
    uses(/^(modes|set-tile|move-food|reverse|kill)$/) || Array.isArray(options?.endWith);
  return frame(ticks, json, turns, isSecond ? 2 : 1);
}

/** Throws if the replay is not a legal game. */
export function playReplay(text: string, extras?: Extras): Model {
  const { ticks, options, edits, turns } = readReplay(text);
  const model = createModel(options, extras);
  let slot = 0;
  const taken = turns.map((number) => ({
    tick: Math.floor((slot += Math.floor(number / 2)) / model.options.players),
    player: slot % model.options.players,
    quarters: number % 2 === 1 ? 3 : 1,
  }));
  for (;;) {
    while (edits[0]?.[0] === model.tick) ok(edit(model, edits.shift()![1]));
    if (model.tick === ticks) break;
    ok(!model.result);
    while (taken[0]?.tick === model.tick + 1) {
      const { player, quarters } = taken.shift()!;
      ok(model.snakes[player].waiting.length === 0);
      ok(turn(model, rotated(model.snakes[player].direction, quarters), player));
    }
    step(model);
  }
  ok(edits.length === 0 && taken.length === 0);
  return model;
}

export function sealSnapshot(snapshot: Snapshot): Snapshot {
  const { replay, status, rng, turns, clock, state } = snapshot;
  const values = [replay, status, rng, turns, clock, ...(state ? [state] : [])];
  return { ...snapshot, checksum: checksum(JSON.stringify(values)) };
}
