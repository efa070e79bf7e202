import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, main, startServer } from './process.js';

test.each([
  [['--port', 'abc', '--db', ':memory:'], /cannot start.*port/],
  [['--db', join(folder, 'missing/scores.db')], /cannot start.*missing.scores\.db/],
  [['--prot', '80'], /cannot start.*--prot/],
])('%j gives a sentence, and no stack trace', (args, sentence) => {
  const { status, stderr } = spawnSync(process.execPath, [...main, ...args], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringMatching(sentence)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

const request = (line: string, headers: string[] = [], body = '') =>
  [`${line} HTTP/1.1`, 'host: game.test', ...headers, '', body].join('\r\n');

function post(fields: object) {
  const body = JSON.stringify({ name: 'Ada', seed: 'a', replay: 'a', ...fields });
  return request('POST /api/scores', [`content-length: ${Buffer.byteLength(body)}`], body);
}

test('no request ends the server', async () => {
  const { url } = await startServer('requests', '0', 'ignore');
  for (const text of [
    request('GET /api/scores', ['x-forwarded-proto: https, http', 'x-forwarded-host: a, b']),
    request('GET /').replace('game.test', '[ %'),
    request('GET /%'),
    request('GET /%00'),
    request('GET //'),
    request('OPTIONS *'),
    request('TRACE /api/scores'),
    request('GET /icon.svg', ['range: bytes=9-1']),
    request('GET /icon.svg', ['range: bytes=999999-']),
    request('GET /', ['connection: upgrade', 'upgrade: websocket']),
    request('GET /api/scores/999999999999999'),
    request('POST /api/scores', ['content-length: 100'], '{"cut'),
    request('POST /api/scores', ['transfer-encoding: chunked'], 'nonsense'),
    post({ seed: '\ud800', replay: '\0' }),
    post({ seed: true, replay: {} }),
    'nonsense',
  ]) {
    await once(connect(Number(url.port), url.hostname).end(text).resume(), 'close');
    expect((await fetch(`${url}api/scores`)).status, text).toBe(200);
  }
});
