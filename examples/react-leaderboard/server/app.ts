import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { ZodError } from 'zod';
import type { Failure } from '../shared/contract.js';
import { judge, refuse } from './judge.js';
import { league, namedRun } from './requests.js';
import type { Store } from './store.js';

const MAX_BODY_BYTES = 64 * 1024;

export function createApp(store: Store): Hono {
  return new Hono()
    .onError((error, c) => {
      if (error instanceof HTTPException) {
        return c.json<Failure>({ sentence: error.message }, error.status);
      }
      if (error instanceof ZodError) return c.json({ sentence: error.issues[0]?.message }, 400);
      console.error(error);
      return c.json<Failure>(
        { sentence: 'The server could not do that just now. Try again.' },
        500,
      );
    })
    .use(secureHeaders({ contentSecurityPolicy: { defaultSrc: ["'self'"] } }))
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: () => refuse(413, 'Send at most 64 KiB.') }))
    .post('/api/seeds', (c) => c.json({ seed: store.issueSeed() }, 201))
    .post('/api/scores', async (c) => {
      const body: unknown = await c.req.json().catch(() => undefined);
      return c.json(judge(store, namedRun.parse(body)), 201);
    })
    .get('/api/scores', (c) => c.json(store.topTen(league.parse(c.req.query('league')))))
    .get('/api/scores/:id{[0-9]{1,15}}', (c) => {
      const replay = store.replayOf(Number(c.req.param('id')));
      return c.json({ replay: replay ?? refuse(404, 'There is no such score.') });
    });
}
