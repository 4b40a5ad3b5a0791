import { execFile, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll } from 'vitest'

// Debian keeps these programs off the path.
const DEBIAN = '/usr/lib/postgresql'
const programs = existsSync(DEBIAN) ? join(DEBIAN, readdirSync(DEBIAN).at(-1), 'bin') : ''

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** A PostgreSQL server on loopback that lasts for one file of tests, and that they may stop and start. */
export function cluster() {
  const folder = mkdtempSync(join(tmpdir(), 'aerobrake-pg-'))
  // PostgreSQL refuses to run as root.
  const [uid, gid] =
    process.getuid() === 0 ? ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres']))) : []
  if (uid) chownSync(folder, uid, gid)
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), ['-D', folder, ...args], { uid, gid, cwd: folder })
  let port
  const database = {
    url: '',
    start: () => run('pg_ctl', 'start', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ''`),
    stop: (mode = 'fast') => run('pg_ctl', 'stop', '-m', mode),
  }
  beforeAll(async () => {
    port = await freePort()
    database.url = `postgres://aerobrake@127.0.0.1:${port}/postgres`
    await run('initdb', '-U', 'aerobrake', '-A', 'trust', '-E', 'UTF8', '--no-sync')
    await database.start()
  })
  afterAll(() => database.stop('immediate').finally(() => rmSync(folder, { recursive: true })))
  return database
}
