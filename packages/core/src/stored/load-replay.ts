import { copyWorld } from '../engine/world.js';
import { runClock, type Clock, type Ticker } from '../game/clock.js';
import { LiveGame } from '../game/game.js';
import { number } from '../options/checks.js';
import type { LoadOptions, Playback } from '../types/stored.js';
import { checkLimits, readReplay } from './read-replay.js';
import { finishReel, playTo, startReel, type Reel } from './reel.js';

const MAX_CHECKPOINTS = 256;

function copyReel({ replay, world, at, slot, left, turnTick }: Reel): Reel {
  return { replay, world: copyWorld(world), at, slot, left, turnTick };
}

/**
 * Opens a replay for watching, at tick 0. It is played through once first, so a damaged one throws
 * a `SnakeError` here and never later.
 */
export function loadReplay(text: string, limits: LoadOptions = {}): Playback {
  const replay = readReplay(text, checkLimits(limits));
  const { ticks } = replay;
  const scout = startReel(replay);

  // A checkpoint costs a copy of the board, so they are at least as many ticks apart as it has cells.
  const spacing = Math.max(scout.world.board.tiles.length, Math.ceil(ticks / MAX_CHECKPOINTS));
  const checkpoints: Reel[] = [];
  for (let tick = 0; tick <= ticks; tick += spacing) {
    playTo(scout, tick);
    checkpoints.push(copyReel(scout));
  }
  finishReel(scout);

  const reel = copyReel(checkpoints[0] as Reel);
  const { world } = reel;
  const clock: Clock = [0, 0];
  const ticker: Ticker = {
    tickMs: () => world.tickMs,
    prepare: () => world.tick < ticks,
    play: () => playTo(reel, Math.min(world.tick + 1, ticks)),
  };
  return {
    game: new LiveGame(world, clock),
    ticks,
    step: () => ticker.play(),
    advance: (ms, options) => runClock(clock, ticker, ms, options?.maxTicks),
    seek(to) {
      const tick = Math.max(
        0,
        Math.min(ticks, Math.floor(number(-Infinity, Infinity)(to, 'tick'))),
      );
      const checkpoint = checkpoints[Math.floor(tick / spacing)] as Reel;
      if (tick < world.tick || checkpoint.world.tick > world.tick) {
        // Copied into the same world, so that `game` and its snakes stay live.
        const copy = copyReel(checkpoint);
        Object.assign(reel, copy, { world: Object.assign(world, copy.world) });
      }
      playTo(reel, tick);
      clock.fill(0);
    },
  };
}
