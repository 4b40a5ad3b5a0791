import { networkInterfaces } from 'node:os'
import { CommandError } from '../errors/failure.ts'
import { lanAddresses } from './address.ts'
import { LOOPBACK } from './listen.ts'
import { commandToCarryOn, type ServeOptions } from './options.ts'

/** The addresses that links could name, the best first. */
export function hostsFor({ lan, url }: ServeOptions): [string, ...string[]] {
  const [best, ...others] = lan && !url ? lanAddresses(networkInterfaces()) : [LOOPBACK]
  if (best) return [best, ...others]
  throw new CommandError(
    'bad-argument',
    "--lan: this computer is on no network. Join the players' Wi-Fi, or a phone's hotspot",
  )
}

/** Says who can reach the server, and what to do if that is not enough. */
export function describeReach(
  folder: string,
  options: ServeOptions,
  port: number,
  [host, ...others]: readonly string[],
): string[] {
  if (options.url)
    return [
      `Listening on ${options.lan ? 'every network at port ' : `${LOOPBACK}:`}${port}, for whatever answers at ${options.url}.`,
    ]
  if (!options.lan)
    return [
      `Listening on http://${host}:${port}, which only this computer can reach.`,
      `To let phones on your Wi-Fi in, press Ctrl-C and run: ${commandToCarryOn(folder, { lan: true })}`,
    ]
  return [
    `Listening on http://${host}:${port}. Phones must be on the same network, and nothing sent on it is encrypted.`,
    'If Windows asks whether to let Node.js through its firewall, allow it on private networks.',
    ...(others[0]
      ? [
          `If phones cannot connect, this computer is also ${others.join(', ')}. Choose one with --url, as in: --url http://${others[0]}:${port}`,
        ]
      : []),
  ]
}
