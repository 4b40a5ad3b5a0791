import { once } from 'node:events'
import type { Server } from 'node:http'
import { CommandError } from '../errors/failure.ts'

export const LOOPBACK = '127.0.0.1'
const DEFAULT_PORT = 7420

interface Ports {
  readonly asked: number | undefined
  readonly last: number | undefined
}

/** Resolves to the port. A folder that was never served has no links to keep, so if the default is busy, any will do. */
export async function listen(http: Server, { asked, last }: Ports, lan: boolean): Promise<number> {
  const port = asked ?? last ?? DEFAULT_PORT
  try {
    await once(http.listen(port, lan ? '0.0.0.0' : LOOPBACK), 'listening')
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? error.code : undefined
    // Windows gives EACCES for a port that it has reserved.
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error
    if (asked === undefined && last === undefined) return listen(http, { asked: 0, last }, lan)
    const cause =
      code === 'EACCES' ? 'is not open to this user' : 'is in use, perhaps by another "aerobrake serve"'
    const advice =
      asked === undefined
        ? 'The links to these tables name it, so stop that program if you can. Or pass --port 0, and hand out the new links'
        : 'Choose another, or pass --port 0 for any that is free'
    throw new CommandError('port-busy', `port ${port} ${cause}. ${advice}`)
  }
  const address = http.address()
  return typeof address === 'object' && address ? address.port : port
}
