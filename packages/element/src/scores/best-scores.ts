import type { GameView, Mode } from '@snake/core';
import { Addition } from '../additions/additions.js';
import { versionsOf } from '../modes/registry.js';
import { rankOf, type Best } from './rank.js';

/**
 * The fields that make a set of rules, at any depth, in the order in which they are hashed. Keys
 * are a stored format: a new option goes at the end, and only if it is absent until it is used.
 */
export const ruleFields =
  'cols rows tickMs speedUp every byMs minMs length players start x y direction wrap solidTail map maze food foodKinds kind grow points weight lifetime pointsPerTickLeft deadly scoring targetScore maxTicks starveAfter endWith modes lives maxMs headOn legend'.split(
    ' ',
  );

/**
 * The 32-bit FNV-1a hash of a game's rules. Each mode counts as its oldest version, so that records
 * carry over to a new one, unless `variant` is another version of it.
 */
export function hashRules({ options }: GameView, variant?: Mode): string {
  const modes = options.modes
    ?.map((mode) => (mode.name === variant?.name ? variant : (versionsOf(mode)[0] as Mode)))
    .sort((a, b) => (a.priority ?? 0) - (b.priority ?? 0) || (a.name < b.name ? -1 : 1))
    .map(({ name, version }) => `${name}@${version}`);
  const legend = options.legend && Object.entries(options.legend);
  const rules = JSON.stringify({ ...options, modes, legend }, ruleFields);
  let hash = 0x811c9dc5;
  for (let i = 0; i < rules.length; i++) hash = Math.imul(hash ^ rules.charCodeAt(i), 0x1000193);
  return (hash >>> 0).toString(36);
}

/** Version 1 of the key. */
const keyOf = (prefix: string, game: GameView, variant?: Mode) =>
  `${prefix}:best:1:${hashRules(game, variant)}`;

/** The arcade's way to free storage under a prefix, until `trySave` succeeds. */
export const roomMaker = new Addition<(prefix: string, trySave: () => boolean) => void>('room');

function load(key: string): Best | undefined {
  try {
    const { score, eaten } = JSON.parse(localStorage.getItem(key) ?? '') as Best;
    return [score, eaten].every(Number.isFinite) ? { score, eaten } : undefined;
  } catch {
    // Storage is denied, or holds nothing, or holds junk.
    return undefined;
  }
}

function save(key: string, best: Best): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(best));
    return true;
  } catch {
    // Storage is denied or full. The score lasts as long as the element.
    return false;
  }
}

const beats = (game: GameView, best: Best, other?: Best): boolean =>
  rankOf(game, best) > rankOf(game, other);

/** Those on this page who want to hear of each record. The `storage` event is for other pages only. */
const watchers = new Set<(key: string, best: Best) => void>();

/** The best score for each set of rules: in `localStorage` where it works, and in memory. */
export class BestScores {
  readonly #memory = new Map<string, Best>();

  /** Calls back when a game on this page or in another tab sets a record, until `signal` aborts. */
  watch(view: Window, onRecord: () => void, signal: AbortSignal): void {
    const hear = (key: string, best: Best) => {
      this.#memory.set(key, best);
      // The game that set it is still in the middle of its tick.
      queueMicrotask(onRecord);
    };
    watchers.add(hear);
    signal.addEventListener('abort', () => watchers.delete(hear));
    view.addEventListener('storage', ({ key }) => key?.includes(':best:') && onRecord(), {
      signal,
    });
  }

  read(prefix: string, game: GameView): Best | undefined {
    let best = this.#memory.get(keyOf(prefix, game));
    if (prefix === 'none') return best;
    // A record may be from before its mode listed the oldest version.
    const later = game.options.modes?.flatMap((mode) => versionsOf(mode).slice(1)) ?? [];
    for (const variant of [undefined, ...later]) {
      const stored = load(keyOf(prefix, game, variant));
      if (stored && beats(game, stored, best)) best = stored;
    }
    return best;
  }

  /** Keeps a game's score if it beats the best, another tab's included, and says if so. */
  record(prefix: string, game: GameView): boolean {
    const key = keyOf(prefix, game);
    const best = { score: game.score, eaten: game.snakes[0]?.eaten ?? 0 };
    if (!beats(game, best, this.read(prefix, game))) return false;
    this.#memory.set(key, best);
    if (prefix === 'none') return true;
    for (const hear of watchers) hear(key, best);
    if (!save(key, best)) roomMaker.value?.(prefix, () => save(key, best));
    return true;
  }
}
