// Where a shared link points.
import { withoutRun } from './link.js';

/** A frame with no address of its own has its parent's as a base. */
const ownAddress = (page: Document) =>
  withoutRun(new URL(/^(https?|file):/.test(page.URL) ? page.URL : page.baseURI));

/** The query that the page has published as part of its address, as in `/?p=12`. */
function canonicalQuery(page: Document, { pathname }: URL): string {
  const link = page.querySelector<HTMLAnchorElement>('link[rel~=canonical]');
  try {
    const canonical = new URL(link?.href ?? '');
    return canonical.pathname === pathname ? canonical.search : '';
  } catch {
    // It has none, or one that is no address.
    return '';
  }
}

/** What a fragment says about where the game is: a router's path, or an element of the page. */
function placeIn(page: Document, { hash }: URL): string {
  const route = /^#[/!][^?&#;=]*(?![^?&#;])/.exec(hash)?.[0];
  const name = new URLSearchParams(`name=${hash.slice(1)}`).get('name') ?? '';
  const isAnchor = !!page.getElementById(name) || !!page.querySelector(':target');
  return route ?? (isAnchor && !hash.includes('=') ? hash : '');
}

/** This page's address, without what may be the sender's own: a password, a query or a token. */
export function publicAddress(page: Document): URL {
  const address = ownAddress(page);
  address.username = address.password = '';
  address.search = canonicalQuery(page, address);
  address.hash = placeIn(page, address);
  return address;
}

/** Where `share` points. Throws if that is not the address of a page. */
export function addressOf(share: string, page: Document): URL {
  if (share === '#') return publicAddress(page);
  const isAnchor = share.startsWith('#');
  const address = new URL(share, isAnchor ? publicAddress(page) : page.baseURI);
  address.username = address.password = '';
  if (['http:', 'https:', ownAddress(page).protocol].includes(address.protocol))
    return withoutRun(address);
  throw new TypeError('Not the address of a page');
}
