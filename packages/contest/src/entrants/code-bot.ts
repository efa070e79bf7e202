import { writeState } from '../battlesnake/state.js';
import { numberFrom } from '../digest.js';
import { limits } from '../limits.js';
import { refuse } from '../refuse.js';
import type { RemoteSandbox } from '../threads/pool.js';
import type { CodeBot } from '../types/entrant.js';
import type { Dialect, Handler, Reply, Turns, Update } from '../types/messages.js';
import { count, show } from '../wording.js';
import { plainText } from './read-source.js';
import type { Seat, Sitting } from './seat.js';

/**
 * An entrant from the text of a module that is not trusted. Its default export is a bot, or it
 * exports Battlesnake's `move(state)`. `file` is the name that its faults give.
 */
export function codeBot(source: string, { file }: { readonly file?: string } = {}): CodeBot {
  if (typeof source !== 'string') refuse('source', `must be a module's text, not ${show(source)}`);
  if (source.length > limits.source) {
    refuse(
      'source',
      `has ${count(source.length)} characters, and the limit is ${count(limits.source)}`,
    );
  }
  return Object.freeze({ kind: 'code', source: plainText(source), file });
}

export function seatCodeBot(
  bot: CodeBot,
  sitting: Sitting,
  sandbox: RemoteSandbox,
  logLimit: number,
): Seat {
  const { game, player, profiles } = sitting;
  const file = bot.file ?? profiles[player]?.name;
  let dialect: Dialect | undefined;
  let knownDraws: number | undefined;

  const withFile = (reply: Reply): Reply =>
    reply.problem ? { ...reply, problem: { ...reply.problem, file } } : reply;

  async function ask(handler: Handler, news: string): Promise<Reply> {
    const { tick, elapsedMs } = game;
    return withFile(await sandbox.call('ask', { handler, tick, elapsedMs, news }));
  }

  // A rival's latency would make the game depend on how busy the machine is.
  const state = (): string =>
    writeState(game, player, {
      ...sitting,
      profiles: profiles.map((each) => ({ ...each, latency: 0 })),
    });

  /** A snapshot costs a sandbox thirty ticks' work, so it is sent only if a mode may have drawn. */
  function updateAfter(turns: Turns): Update {
    const { draws, edits, edited, hostEdits, changedCells } = game;
    const ledger = { draws, edits, edited, hostEdits, changedCells };
    const hasDrawn = draws !== knownDraws;
    knownDraws = draws;
    if (!hasDrawn) return { ledger, turns };
    const { options, food } = game;
    if (options.modes) return { ledger, snapshot: JSON.stringify(game.snapshot()) };
    return game.tick ? { ledger, food, turns } : { ledger, food, options };
  }

  return {
    async start() {
      const random = numberFrom(game.seed, player);
      const opened = await sandbox.call('open', { source: bot.source, player, random, logLimit });
      ({ dialect } = opened);
      return dialect === 'battlesnake' ? ask('start', state()) : withFile(opened);
    },
    move: (turns) =>
      ask('move', dialect === 'snake' ? JSON.stringify(updateAfter(turns)) : state()),
    end: async () => dialect === 'battlesnake' && ask('end', state()),
    leave: () => sandbox.call('close').finally(() => sandbox.giveBack()),
  };
}
