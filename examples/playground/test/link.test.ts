import { deflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { decodeLink, encodeLink } from '../src/setup/link.js';
import links from './links-v1.json';

const setup = { speed: 'fast', seed: 'ü & "🐍"', wrap: '', map: '#.>.\n1..1' };
const stored =
  'v1-eJyrViouSE1NUbJSSkssLlHSUSqG8A7vUVBTiFH6MH9Cb4ySko5SeVFigZIViJULZijr2enF5Bnq6Rkq1QIA-fEUrwz';
const pack = (json: string) => `v1-${deflateSync(json).toString('base64url')}z`;

it('opens a link that was sent long ago', async () => {
  expect(await decodeLink(stored)).toEqual(setup);
});

// Written by release 0.1.0. These never change.
it.each(links)('opens a version 1 link with $name', async ({ link, setup }) => {
  expect(await decodeLink(link)).toEqual(setup);
});

it('writes letters, digits, - and _ alone, and ends in a letter', async () => {
  const link = await encodeLink(setup);
  expect(link).toMatch(/^v1-[\w-]+z$/);
  expect(await decodeLink(link)).toEqual(setup);
});

it.each([`${stored}).`, `${stored}%20`, `${stored.slice(0, 30)}%0D%0A${stored.slice(30)}`])(
  'forgives what mail and chat add: %s',
  async (link) => expect(await decodeLink(link)).toEqual(setup),
);

it('never opens another set-up from a link that is cut or changed anywhere', async () => {
  for (let at = 0; at < stored.length; at++) {
    await expect(decodeLink(stored.slice(0, at))).rejects.toThrow('damaged');
    const changed = stored.slice(0, at) + (stored[at] === 'Q' ? 'g' : 'Q') + stored.slice(at + 1);
    // A few bits are padding, and changing those changes nothing.
    const outcome = await decodeLink(changed).catch((error) => error.message);
    expect(outcome).toBeOneOf([expect.stringContaining('damaged'), setup]);
  }
});

it.each([
  ['v2-anythingz', 'newer'],
  [pack('null'), 'damaged'],
  [pack('[]'), 'damaged'],
  [pack('{"speed":5}'), 'damaged'],
  [pack('{"onclick":"x"}'), '“onclick”'],
  [pack('{"__proto__":"x"}'), '“__proto__”'],
])('refuses %s as %s', (link, cause) => expect(decodeLink(link)).rejects.toThrow(cause));

it('holds the largest map, and refuses what is far larger', async () => {
  const map = Array(1024).fill('.'.repeat(1024)).join('\n');
  expect((await decodeLink(await encodeLink({ map }))).map === map).toBe(true);
  await expect(decodeLink(pack(`{"seed":"${'a'.repeat(5e6)}"}`))).rejects.toThrow('over 4 MB');
});
