import {
  createGame,
  type GameView,
  type Mode,
  type Playback,
  type ResolvedOptions,
} from '@snake/core';
import { versionsOf } from '../../modes/registry.js';
import { hashRules } from '../../scores/best-scores.js';
import type { Match, Settings, Variant } from '../../settings/presets.js';
import { ReplayCache, type ReplayOpener } from '../../settings/replay-opener.js';
import { memo } from '../memo.js';
import { BestRuns, type BestRun } from './best-runs.js';
import { featOf, type Feat } from './feat.js';

const isSeedFixed = ({ seed, rules, variant }: Settings) =>
  (variant ?? seed ?? rules?.seed) !== undefined;

/** Where the seed is the page's or the day's, a run on another seed is no rival. */
function keyOf(game: GameView, settings: Settings): string {
  return `${hashRules(game)}${isSeedFixed(settings) ? `:${game.seed}` : ''}`;
}

/** The options of a run that is too long to open at once, from what is stored beside it. */
const optionsOf = ({ seed, versions }: BestRun, options: ResolvedOptions): ResolvedOptions => ({
  ...options,
  seed,
  modes: options.modes?.map((mode) => {
    const all = versionsOf(mode);
    const played = all.find(({ version }) => version === versions?.[mode.name]) ?? (all[0] as Mode);
    // The run was allowed when it was played.
    return { ...played, refuses: undefined };
  }),
});

interface Race {
  readonly run?: ReplayOpener;
  /** Where the game is kept, if it turns out to be the best run. */
  readonly key?: string;
  /** Whether only the ghost decides its seed, so that the player may have another. */
  readonly isOptional?: boolean;
}

/** Sets games up as races, and knows which run each one races. */
export class Races {
  /** False once the player has asked for new boards in place of their best run's. */
  wantsGhost = true;
  /** By a game's options, which each of its views shares, even one from another script's copy of the core. */
  readonly #races = new WeakMap<ResolvedOptions, Race>();
  readonly #target = memo<Feat>();
  readonly #bestRuns = new BestRuns();
  readonly #replays: ReplayCache;

  /** `onOpen` is called when a long run has become ready to show. */
  constructor(onOpen: () => void) {
    this.#replays = new ReplayCache(onOpen);
  }

  /** A race against one run, on its seed and under its rules. Bots take the seats that nobody has. */
  against(run: ReplayOpener, { game }: Playback, isAided: boolean): Variant {
    return {
      describe: () => `${isAided} ${run.text}`,
      recast: ({ people }) => {
        const { options } = game;
        const match = { game: createGame(options), people: Math.min(people, options.players) };
        return this.#enter({ ...match, isAided }, { run });
      },
    };
  }

  /** A race against the best run under the rules of `settings`. Until there is one, a plain game. */
  againstBest(settings: Settings): Variant {
    const { variant, storage } = settings;
    return {
      describe: () => `best ${this.wantsGhost} ${storage} ${variant?.describe() ?? ''}`,
      recast: (asked) => {
        const match = variant?.recast(asked) ?? asked;
        const { options } = match.game;
        const key = keyOf(match.game, settings);
        const isOptional = !isSeedFixed(settings);
        if (isOptional && !this.wantsGhost) return this.#enter(match, { key, isOptional });
        const best = this.#bestRuns.read(storage, key);
        const run = this.#replays.open(best?.replay, options.modes);
        if (!best || !run || run.error) return this.#enter(match, { run, key, isOptional });
        const game = createGame(run.playback?.game.options ?? optionsOf(best, options));
        return this.#enter({ ...match, game }, { run, key, isOptional });
      },
    };
  }

  /** Whether the player can choose between their best run's board and a new one, for a game like this. */
  offersChoice(prefix: string, game: GameView): boolean {
    const { key, isOptional } = this.#races.get(game.options) ?? {};
    return !!key && !!isOptional && !!this.#bestRuns.read(prefix, key);
  }

  /** Keeps a game as the ghost of its rules, if it beats the last. */
  keepIfBest(prefix: string, game: GameView): void {
    const { key, run } = this.#races.get(game.options) ?? {};
    if (!key) return;
    const { replay } = game.snapshot();
    const damaged = run?.error && run.text;
    const { seed, modes } = game.options;
    const versions = modes && Object.fromEntries(modes.map(({ name, version }) => [name, version]));
    const played = { key, ...featOf(game), seed, versions, replay };
    this.#bestRuns.offer(prefix, played, damaged);
  }

  /** The run that a game races, at the game's tick, or at its own end if that came sooner. */
  ghostOf(game: GameView): GameView | undefined {
    const playback = this.#races.get(game.options)?.run?.playback;
    if (!playback) return undefined;
    const tick = Math.min(game.tick, playback.ticks);
    if (tick === playback.game.tick + 1) playback.step();
    else if (tick !== playback.game.tick) playback.seek(tick);
    return playback.game;
  }

  /** How far the player is ahead of the ghost, if there is one. */
  leadOf(game: GameView): number | undefined {
    const ghost = this.ghostOf(game);
    return ghost && featOf(game).rank - featOf(ghost).rank;
  }

  /** How well the run that a game races has done by its end. */
  targetOf(game: GameView): Feat | undefined {
    const playback = this.#races.get(game.options)?.run?.playback;
    return (
      playback &&
      this.#target([playback], () => {
        playback.seek(playback.ticks);
        return featOf(playback.game);
      })
    );
  }

  #enter(match: Match, race: Race): Match {
    this.#races.set(match.game.options, race);
    return match;
  }
}
