import { createHiddenGame, encodeReplay, type Direction, type GameOptions } from '@snake/core';
import { plainProfile } from '../battlesnake/state.js';
import { digest } from '../digest.js';
import { seatCodeBot } from '../entrants/code-bot.js';
import { seatOwnBot } from '../entrants/own-bot.js';
import type { Seat, SeatReply, Sitting } from '../entrants/seat.js';
import { seatServerBot } from '../entrants/server-bot.js';
import { limits } from '../limits.js';
import type { SandboxPool } from '../threads/pool.js';
import type { Entrant } from '../types/entrant.js';
import type { Turns } from '../types/messages.js';
import type { LeagueFault, LeagueGame } from '../types/results.js';
import type { Named } from './check-request.js';

/** Most games have no faults and no logs, and a league keeps every game. */
const NONE: readonly never[] = Object.freeze([]);

/** One game that is to be played. */
export interface Pairing {
  readonly seed: string;
  readonly rivals: readonly [Named, Named];
}

/** What all the games of a league share. */
export interface Venue {
  readonly options: GameOptions;
  readonly pool: SandboxPool;
  readonly logLimit: number;
  /** Called before entrants are. It lets other work in, and throws once the league has stopped. */
  breathe(): Promise<void>;
}

async function takeSeat(entrant: Entrant, sitting: Sitting, venue: Venue): Promise<Seat> {
  if (typeof entrant === 'function') return seatOwnBot(entrant, sitting);
  if (entrant.kind === 'server') return seatServerBot(entrant, sitting);
  return seatCodeBot(entrant, sitting, await venue.pool.borrow(), venue.logLimit);
}

/** The first to forfeit loses, whatever then happens on the board. Two on one tick both lose. */
function verdictByFault(
  faults: readonly LeagueFault[],
): Pick<LeagueGame, 'winner' | 'reason'> | undefined {
  const [first, second] = faults.filter(({ forfeits }) => forfeits);
  return (
    first && { winner: first.tick === second?.tick ? null : 1 - first.player, reason: 'forfeit' }
  );
}

/** Plays one game. It alone holds the real game, and the entrants see one with another seed. */
export async function playGame({ seed, rivals }: Pairing, venue: Venue): Promise<LeagueGame> {
  const { game, view } = createHiddenGame({ ...venue.options, seed });
  const names = [rivals[0][0], rivals[1][0]] as const;
  const profiles = names.map(plainProfile);
  const occasion = { game: view(), id: digest(view().seed, names), profiles };
  const seats = await Promise.all(
    rivals.map(([, entrant], player) => takeSeat(entrant, { ...occasion, player }, venue)),
  );
  /** By seat: its forfeit, or else its first mistake. */
  const faultsBySeat = new Map<number, LeagueFault>();
  const toPlayers = <Result>(call: (seat: Seat) => Promise<Result> | undefined) =>
    Promise.all(
      seats.map(async (seat, player) =>
        faultsBySeat.get(player)?.forfeits ? undefined : call(seat),
      ),
    );

  /** Both answer before anything changes, so that neither can learn the other's move. */
  async function askBoth(call: (seat: Seat) => Promise<SeatReply> | undefined) {
    await venue.breathe();
    const replies = await toPlayers(call);
    return profiles.map((profile, player): Direction | undefined => {
      const { direction, problem, isExcused, ...news } = replies[player] ?? {};
      profile.customizations = news.customizations ?? profile.customizations;
      profile.shout = news.shout ?? '';
      profile.latency = news.latency ?? 0;
      if (problem && !(isExcused && faultsBySeat.has(player))) {
        faultsBySeat.set(player, { player, tick: game.tick, ...problem, forfeits: !isExcused });
      }
      return direction;
    });
  }

  await askBoth((seat) => seat.greet?.());
  await askBoth((seat) => seat.start?.());
  let turns: Turns = [];
  while (!game.result && game.tick < limits.ticks) {
    turns = await askBoth((seat) => seat.move(turns));
    turns.forEach((direction, player) => direction && game.turn(direction, player));
    game.step();
    view();
  }
  await venue.breathe();
  await toPlayers((seat) => seat.end?.());
  const logs = (await Promise.all(seats.map(async (seat) => seat.leave?.() ?? NONE))).flat();

  const faults = [...faultsBySeat.values()].sort((a, b) => a.tick - b.tick || a.player - b.player);
  const { winner, reason } = verdictByFault(faults) ??
    game.result ?? { winner: null, reason: 'time' };
  return {
    names,
    seed,
    winner,
    reason,
    ticks: game.tick,
    replay: encodeReplay(game),
    faults: faults.length ? faults : NONE,
    logs: logs.length ? logs.sort((a, b) => a.tick - b.tick) : NONE,
  };
}
