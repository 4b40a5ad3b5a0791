import type { NetworkInterfaceInfo } from 'node:os'

/** Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|lx[cd]|podman|cni|vmnet|vbox|u?tun|tap|wg|zt|ppp)|virtual|vmware|vpn|wsl|tailscale|zerotier|wireguard/i
/** The ranges of private networks, those most used in homes first. */
const PRIVATE = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./]
/** VirtualBox's adapter has an ordinary name on Windows. */
const VIRTUALBOX_MAC = '0a:00:27'

type Adapters = Readonly<Record<string, readonly NetworkInterfaceInfo[] | undefined>>

/** This computer's addresses on its networks, the likeliest to reach a phone first. */
export function lanAddresses(adapters: Adapters): string[] {
  const rank = (name: string, { address, mac }: NetworkInterfaceInfo) => {
    const range = PRIVATE.findIndex((pattern) => pattern.test(address))
    return (
      (VIRTUAL.test(name) || mac.startsWith(VIRTUALBOX_MAC) ? 10 : 0) + (range < 0 ? PRIVATE.length : range)
    )
  }
  return Object.entries(adapters)
    .flatMap(([name, infos = []]) =>
      infos
        .filter(
          ({ family, internal, address }) =>
            family === 'IPv4' && !internal && !address.startsWith('169.254.'),
        )
        .map((info) => ({ address: info.address, rank: rank(name, info) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address)
}
