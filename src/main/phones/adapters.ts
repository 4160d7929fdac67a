import type { networkInterfaces } from 'node:os'
import type { Adapter } from '../../shared/api/phones'

export type Interfaces = ReturnType<typeof networkInterfaces>

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|tailscale|bridge)|virtual|vmware|vpn/i
const WIRELESS = /^(wl|wi-?fi|en0$)/i
const HOME = /^192\.168\./
const PRIVATE = /^(10\.|172\.(1[6-9]|2\d|3[01])\.|192\.168\.)/

/** The computer's IPv4 addresses beyond loopback, with the one that phones are likeliest to reach first. */
export function adaptersIn(interfaces: Interfaces): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses.flatMap(({ address, family, internal }) =>
        family === 'IPv4' && !internal ? { name, address } : [],
      ),
    )
    .sort((a, b) => likelihood(b) - likelihood(a))
}

/** Each sign outweighs all those after it. */
function likelihood({ name, address }: Adapter): number {
  const signs = [!VIRTUAL.test(name), PRIVATE.test(address), WIRELESS.test(name), HOME.test(address)]
  return signs.reduce((score, sign) => 2 * score + Number(sign), 0)
}
