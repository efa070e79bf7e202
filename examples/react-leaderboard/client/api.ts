import type { Entry, Failure, League, Placing, Run } from '../shared/contract.js';

const TIMEOUT_MS = 15_000;

/** Rejects with words that are fit to show to a player. */
async function call<Answer>(path: string, body?: object): Promise<Answer> {
  const response = await fetch(`/api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  // A proxy or a hotel's network may answer in the server's place, with a page of its own.
  const answer: unknown = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer as Answer;
  throw new Error(
    (answer as Failure | undefined)?.sentence ?? 'The server cannot be reached. Try again.',
  );
}

export const fetchSeed = () => call<Pick<Run, 'seed'>>('seeds', {});
export const fetchScores = (league: League) => call<Entry[]>(`scores?league=${league}`);
export const fetchReplay = (id: number) => call<Pick<Run, 'replay'>>(`scores/${id}`);
export const sendRun = (name: string, { league, seed, replay }: Run) =>
  call<Placing>('scores', { name, league, seed, replay });
