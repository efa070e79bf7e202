import type { Entry, Placing, Run } from '../shared/contract.js';

const TIMEOUT_MS = 15_000;

/** Rejects with words that are fit to show to a player. */
async function call<Answer>(path: string, body?: object): Promise<Answer> {
  const response = await fetch(`/api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  if (!response || response.status >= 500) throw new Error('The server cannot be reached.');
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answer;
}

export const fetchSeed = () => call<Pick<Run, 'seed'>>('seeds', {});
export const fetchScores = () => call<Entry[]>('scores');
export const fetchReplay = (id: number) => call<Pick<Run, 'replay'>>(`scores/${id}`);
export const sendRun = (name: string, { seed, replay }: Run) =>
  call<Placing>('scores', { name, seed, replay });
