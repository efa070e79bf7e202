import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** The networks of containers, virtual machines and tunnels, which a friend is seldom on. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tailscale|wg)/i;

/** Where a browser can reach a server, as `host:port`. The likeliest is first. */
export function addressesOf(
  { address, port }: AddressInfo,
  networks = networkInterfaces(),
): string[] {
  if (address !== '0.0.0.0' && address !== '::') {
    return [`${isIPv6(address) ? `[${address}]` : address}:${port}`];
  }
  const hosts = Object.entries(networks)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, links = []]) =>
      links.filter(({ family, internal }) => family === 'IPv4' && !internal),
    )
    .map((link) => link.address)
    // A link that found no network gives itself such an address.
    .filter((host) => !host.startsWith('169.254.'));
  return (hosts.length ? hosts : ['127.0.0.1']).map((host) => `${host}:${port}`);
}
