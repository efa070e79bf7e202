// The program that runs inside QuickJS, beside one bot.
import { directions, type Direction } from '@snake/core';
import { readAnswer } from '../battlesnake/answer.js';
import { BOT_FILE, MAX_TEXT, RUN_SERVER, THROWN_AT, type Guest } from '../types/guest.js';
import type { Update } from '../types/messages.js';
import { messageOf, wrongMove } from '../wording.js';
import { atob, btoa } from './base64.js';
import { createConsole } from './console.js';
import { findBot, type FoundBot } from './find-bot.js';
import { updateGame } from './game-copy.js';
import { createRandom } from './random.js';

const NO_BOT =
  'The file exports no bot. Put "export default" before its function, or "export" before a Battlesnake\'s move(state)';
const BOT_FRAME = new RegExp(`[( ]${BOT_FILE}:(\\d+)`);

/** A mistake that we have found, as against an error in the bot's own code. */
class Mistake extends Error {}

const commonJs: { exports: unknown } = { exports: {} };
let served: unknown;
let bot: FoundBot | undefined;
let seat = 0;
let botArguments: unknown[] = [];

function runServer(handlers: unknown): void {
  served = handlers;
}

function refuseRequire(name: unknown): never {
  throw new Mistake(`A bot is one file, and cannot require "${String(name)}"`);
}

function readMove(value: unknown): string {
  if (bot?.dialect === 'battlesnake') {
    const { direction = '', shout = '', problem } = readAnswer(value);
    return problem ? guest.explain(new Mistake(problem.message)) : `${direction} ${shout}`;
  }
  if (value === undefined) return '';
  if (directions.includes(value as Direction)) return value as Direction;
  throw new Mistake(wrongMove(value));
}

/** The bot's own line nearest to a fault, or else the line on which the bot starts. */
function lineOf(thrown: unknown): number {
  const frame = thrown instanceof Error ? BOT_FRAME.exec(thrown.stack ?? '') : null;
  const thrownAt =
    thrown instanceof Error ? undefined : (Reflect.get(globalThis, THROWN_AT) as unknown);
  const start = (bot?.handlers.move as { lineNumber?: number } | undefined)?.lineNumber;
  return Number(frame?.[1] ?? thrownAt ?? start ?? 1);
}

const guest: Guest = {
  begin(player, random, write) {
    const began = Date.now();
    seat = player;
    Math.random = createRandom(random);
    Object.assign(globalThis, {
      atob,
      btoa,
      console: createConsole((line) => write(line.slice(0, MAX_TEXT))),
      performance: { now: () => Date.now() - began },
      module: commonJs,
      exports: commonJs.exports,
      require: refuseRequire,
      [RUN_SERVER]: runServer,
      [THROWN_AT]: undefined,
    });
  },
  adopt(exported) {
    bot = findBot([exported, commonJs.exports, served]);
    if (!bot) throw new Mistake(NO_BOT);
    return bot.dialect;
  },
  hear(news) {
    const parsed: unknown = JSON.parse(news);
    botArguments = bot?.dialect === 'snake' ? [updateGame(parsed as Update), seat] : [parsed];
  },
  ask(handler) {
    const value = bot?.handlers[handler]?.(...botArguments);
    const read = handler === 'move' ? readMove : () => '';
    return value instanceof Promise ? value.then(read) : read(value);
  },
  explain(thrown) {
    const message = thrown instanceof Mistake ? thrown.message : messageOf(thrown);
    return `${lineOf(thrown)} ${message}`.slice(0, MAX_TEXT);
  },
  here: () => new Error(),
};

export default guest;
