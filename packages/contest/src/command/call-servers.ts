import { request } from '../battlesnake/request.js';
import type { Entrant } from '../types/entrant.js';
import { warn } from './terminal.js';

/** Names each server that does not answer, which the league would show only in its results. */
export async function callServers(entrants: ReadonlyMap<string, Entrant>): Promise<void> {
  const calls = [...entrants].map(async ([name, entrant]) => {
    if (!('url' in entrant)) return;
    const { error } = await request(entrant.url, '');
    if (error) warn(`Is the server ${name} running? ${error}. It stays in the league.`);
  });
  await Promise.all(calls);
}
