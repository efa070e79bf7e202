import { controls, entriesOf, type Setup } from './attributes.js';
import { bareAddress } from './race.js';

// A link's fragment is "v1-", the set-up as JSON, deflated and in base64url, then "z". The deflate
// format's checksum shows damage. Chat programs leave a final "-" or "_" out of a link, but no "z".
const VERSION = 1;

/** Room for the largest map and a replay of a million turns. */
const MAX_BYTES = 4_000_000;

/** A link that cannot be opened. Its message is written for the visitor. */
export class LinkError extends Error {}

const DAMAGED = 'This link is damaged: it was cut short or changed on its way. Ask for it again.';

export async function encodeLink(setup: Setup): Promise<string> {
  const json = new Blob([JSON.stringify(Object.fromEntries(entriesOf(setup)))]);
  const deflated = json.stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `v${VERSION}-${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}z`;
}

async function inflate(base64Url: string): Promise<unknown> {
  const binary = atob(base64Url.replaceAll('-', '+').replaceAll('_', '/'));
  const stream = new Blob([Uint8Array.from(binary, (sign) => sign.charCodeAt(0))]).stream();
  const reader = stream.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_BYTES) {
      await reader.cancel();
      throw new LinkError(`This link holds over ${MAX_BYTES / 1e6} MB, more than any set-up.`);
    }
    chunks.push(next.value);
  }
  return JSON.parse(await new Blob(chunks).text());
}

/** Reads a fragment, without its "#". Throws a `LinkError` unless it is a whole set-up. */
export async function decodeLink(fragment: string): Promise<Setup> {
  // Mail wraps long lines, and a sentence's full stop or bracket is often taken along.
  const tidy = fragment.replace(/%[\da-f]{2}|[^\w-]/gi, '');
  const [, version, payload = ''] = /^v(\d{1,4})-(.*)z$/.exec(tidy) ?? [];
  if (Number(version) > VERSION) {
    throw new LinkError('This link was made by a newer playground than this one.');
  }

  const setup = await inflate(payload).catch((error: unknown) => {
    throw error instanceof LinkError ? error : new LinkError(DAMAGED);
  });
  if (!(setup instanceof Object) || Array.isArray(setup)) throw new LinkError(DAMAGED);
  for (const [name, value] of Object.entries(setup)) {
    if (!Object.hasOwn(controls, name)) {
      throw new LinkError(`This link sets “${name.slice(0, 40)}”, which the game does not have.`);
    }
    if (typeof value !== 'string') throw new LinkError(DAMAGED);
  }
  return setup as Setup;
}

/** The whole URL that opens a set-up on this page. */
export async function linkTo(setup: Setup): Promise<string> {
  return new URL(`#${await encodeLink(setup)}`, bareAddress()).href;
}
