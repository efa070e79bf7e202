import type { Run } from '../shared/contract.js';
import { storedText } from './stored.js';

/** A finished game that the server does not have yet. */
export interface Unsaved extends Run {
  readonly score: number;
}

const stored = storedText('snake-league:unsaved');

function parse(text: string): Unsaved[] {
  try {
    return (JSON.parse(text) as Unsaved[]).filter(({ seed, replay }) => seed && replay);
  } catch {
    return [];
  }
}

/** The games that wait to be saved, best first. */
export const useUnsaved = () => parse(stored.useText()).sort((a, b) => b.score - a.score);

export function keep({ league, seed, replay, score }: Unsaved): void {
  stored.write(JSON.stringify([...parse(stored.read()), { league, seed, replay, score }]));
}

export function forget({ seed }: Run): void {
  stored.write(JSON.stringify(parse(stored.read()).filter((run) => run.seed !== seed)));
}
