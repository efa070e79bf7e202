import { expect, test } from 'vitest';
import { addressesOf } from '../server/addresses.js';

const link = (address: string, internal = false) => ({
  address,
  internal,
  family: address.includes(':') ? 'IPv6' : 'IPv4',
});
const loopback = { lo: [link('127.0.0.1', true), link('::1', true)] };
const laptop = {
  ...loopback,
  docker0: [link('172.17.0.1')],
  eth0: [link('169.254.3.4')],
  wlan0: [link('fe80::1'), link('192.168.1.20')],
};

test.each([
  ['0.0.0.0', laptop, ['192.168.1.20:8080', '172.17.0.1:8080']],
  ['::', laptop, ['192.168.1.20:8080', '172.17.0.1:8080']],
  ['0.0.0.0', loopback, ['127.0.0.1:8080']],
  ['127.0.0.1', laptop, ['127.0.0.1:8080']],
  ['::1', laptop, ['[::1]:8080']],
])('a server on %s gives addresses that a browser can open', (address, networks, expected) => {
  expect(addressesOf({ address, port: 8080 }, networks)).toEqual(expected);
});
