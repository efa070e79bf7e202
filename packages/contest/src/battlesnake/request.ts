import { limits } from '../limits.js';
import { count } from '../wording.js';

/** A server's answer as parsed JSON, or why there is none. */
export type Received = { readonly latency: number } & (
  | { readonly json: unknown; readonly error?: never }
  | { readonly error: string; readonly json?: never }
);

class WrongAnswer extends Error {}

async function readBody({ body }: Response): Promise<string> {
  const reader = body?.getReader();
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  for (let part; (part = (await reader?.read())?.value);) {
    size += part.length;
    if (size > limits.answer)
      throw new WrongAnswer(`answered with over ${count(limits.answer)} bytes`);
    text += decoder.decode(part, { stream: true });
  }
  return text;
}

async function fetchJson(
  url: URL,
  body: string | undefined,
  signal: AbortSignal,
): Promise<unknown> {
  const response = await fetch(url, {
    ...(body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body }),
    // No address is called but the one that was given.
    redirect: 'manual',
    credentials: 'omit',
    cache: 'no-store',
    signal,
  });
  // A browser gives a redirect the status 0.
  const { status } = response;
  if (status !== 200)
    throw new WrongAnswer(`answered with ${status ? `status ${status}` : 'a redirect'}`);
  const text = await readBody(response);
  try {
    return JSON.parse(text);
  } catch {
    throw new WrongAnswer('answered with something that is not JSON');
  }
}

/** Calls one route of a server, with a POST if there is a body. It waits no longer than the timeout. */
export async function request(server: string, route: string, body?: string): Promise<Received> {
  const url = new URL(server);
  url.pathname = url.pathname.replace(/\/?$/, `/${route}`);
  const call = new AbortController();
  // Before the clock starts, since Node loads its client in the first call.
  const answer = fetchJson(url, body, call.signal);
  const timer = setTimeout(() => call.abort(), limits.timeout);
  const began = performance.now();
  const latency = (): number => Math.min(limits.timeout, Math.round(performance.now() - began));
  try {
    return { json: await answer, latency: latency() };
  } catch (error) {
    const silence = call.signal.aborted ? `took over ${limits.timeout} ms` : 'could not be reached';
    const what = error instanceof WrongAnswer ? error.message : silence;
    return { error: `${body ? 'POST' : 'GET'} /${route} ${what}`, latency: latency() };
  } finally {
    clearTimeout(timer);
    // Drops the rest of an answer that was not read.
    call.abort();
  }
}
