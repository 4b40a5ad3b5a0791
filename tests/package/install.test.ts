import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { call, serve } from '../cli/serving.ts'
import { cluster } from '../server/cluster.ts'

const root = resolve('.')
const scratch = mkdtempSync(join(tmpdir(), 'aerobrake-install-'))
const tarball = join(scratch, `aerobrake-${JSON.parse(readFileSync('package.json', 'utf8')).version}.tgz`)

// pnpm hands its own settings to what it runs, and a user's npm would have none of them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^npm_(package|lifecycle|command|execpath)|^npm_config_(verify|user_agent|local_prefix)/i.test(name),
  ),
)

function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })
  } catch (error) {
    throw new Error(`${program} ${args.join(' ')} failed:\n${error.stdout}${error.stderr}`)
  }
}

function newProject(name, ...packages) {
  const project = join(scratch, name)
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), JSON.stringify({ name, type: 'module', private: true }))
  run(project, 'npm', 'install', '--no-audit', '--no-fund', ...packages)
  cpSync(join(project, 'node_modules/aerobrake/examples'), join(project, 'examples'), { recursive: true })
  return project
}

/** Compiles some modules strictly, against the installed types, and runs each. */
function compileAndRun(project, modules, ...nodeOptions) {
  const compilerOptions = {
    strict: true,
    noUncheckedIndexedAccess: true,
    module: 'nodenext',
    target: 'es2023',
    outDir: 'out',
    types: ['node'],
    typeRoots: [join(root, 'node_modules/@types')],
  }
  for (const [name, source] of Object.entries(modules)) writeFileSync(join(project, `${name}.ts`), source)
  writeFileSync(
    join(project, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, files: Object.keys(modules).map((name) => `${name}.ts`) }),
  )
  run(project, join(root, 'node_modules/.bin/tsc'))
  return Object.keys(modules).map((name) => run(project, 'node', ...nodeOptions, `out/${name}.js`))
}

beforeAll(() => run(root, 'npm', 'pack', '--pack-destination', scratch))
afterAll(() => rmSync(scratch, { recursive: true }))

test('the tarball passes publint and are-the-types-wrong', () => {
  expect(run(root, 'node_modules/.bin/publint', 'run', '--strict', tarball)).toContain('All good')
  const files = ['--exclude-entrypoints', 'report.html', 'scenario.schema.json']
  const report = run(
    root,
    'node_modules/.bin/attw',
    tarball,
    '--profile',
    'esm-only',
    '--format',
    'ascii',
    ...files,
  )
  expect(report.match(/node16 \(from ESM\): 🟢 \(ESM\)/g)).toHaveLength(
    readdirSync('entries').filter((name) => name.endsWith('.ts')).length,
  )
})

const PROGRAM = `
import { readFileSync } from 'node:fs'
import { type Command, createEncounter, playOut } from 'aerobrake'
import { type GameEvent, parseLog, readScenario, serializeLog } from 'aerobrake/events'
import { audit } from 'aerobrake/replay'
import { renderMap } from 'aerobrake/viewer'

// @ts-expect-error: a fly command needs a path
const pathless: Command = { type: 'fly', ship: 'kestrel' }
// @ts-expect-error: only a roll has faces
const faces = (event: GameEvent) => event.type === 'moved' && event.faces
// @ts-expect-error: a ship needs its statistics
const bare = () => createEncounter({ ships: [{ id: 'kestrel' }] })

const encounter = createEncounter(readScenario(readFileSync('examples/storm-run.yaml', 'utf8')).scenario)
playOut(encounter)
console.log(audit(parseLog(serializeLog(encounter.log))).verdict, renderMap(encounter.state).slice(0, 4))
`

const SERVER = `
import { readFileSync } from 'node:fs'
import { connect } from 'aerobrake/client'
import { readScenario } from 'aerobrake/events'
import { folderStore } from 'aerobrake/folder-store'
import type { PostgresStore } from 'aerobrake/postgres-store'
import { createServer, type TableStore } from 'aerobrake/server'

export const fits = (store: PostgresStore): TableStore => store

const server = createServer({ store: folderStore('tables'), publicUrl: 'http://localhost/' })
const { links } = await server.createTable(readScenario(readFileSync('examples/storm-run.yaml', 'utf8')).scenario)
const seat = await connect(links.host, { fetch: (url, init) => server.fetch(new Request(url, init)) })
console.log((await seat.dispatch({ type: 'advance' })).ok)
seat.close()
await server.close()
`

const BIN = ['node_modules/.bin/aerobrake']
const SERVE = 'examples/storm-run.yaml --port 0 --json'

describe.each([
  ['a tarball', 'from-tarball', tarball],
  ['a git URL', 'from-git', `git+file://${root}`],
])('installed from %s', (_, name, source) => {
  let project
  const aerobrake = (...args) => run(project, 'node_modules/.bin/aerobrake', ...args)
  beforeAll(() => {
    project = newProject(name, source)
  })

  test('the library and its types work, without fast-check and without code made from strings', () => {
    expect(readdirSync(join(project, 'node_modules'))).not.toContain('fast-check')
    expect(compileAndRun(project, { program: PROGRAM }, '--disallow-code-generation-from-strings')).toEqual([
      'verified <svg\n',
    ])
  })

  test('run, audit, report and forecast work', () => {
    expect(aerobrake('run', 'examples/storm-run.yaml', '--out', 'battle.jsonl')).toContain('Kestrel')
    expect(JSON.parse(aerobrake('audit', 'battle.jsonl', '--json')).verdict).toBe('verified')
    aerobrake('report', 'battle.jsonl', '--out', 'battle.html')
    expect(readFileSync(join(project, 'battle.html'), 'utf8')).toContain('kestrel')
    expect(JSON.parse(aerobrake('forecast', 'examples/storm-run.yaml', '--runs', '200', '--json')).runs).toBe(
      200,
    )
  })

  test('the server, its client and the folder store work without the PostgreSQL packages', async () => {
    expect(
      readdirSync(join(project, 'node_modules')).filter((name) => /^(pg|@event-driven-io)$/.test(name)),
    ).toEqual([])
    expect(compileAndRun(project, { server: SERVER })).toEqual(['true\n'])
    // Bundling for a browser fails on any of Node's modules.
    run(
      project,
      join(root, 'node_modules/.bin/esbuild'),
      'node_modules/aerobrake/dist/library/server.js',
      '--bundle',
      '--outfile=out/edge.js',
    )
  })

  test('serve starts, and serves its page and a table', async () => {
    const { url, id, host } = await serve(project, SERVE, {}, BIN)
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())
    expect((await fetch(new URL(script, url))).headers.get('content-type')).toContain('javascript')
    expect((await call(`${url}/encounters/${id}/commands`, host, { type: 'advance' })).status).toBe(200)
  })

  // An install takes the newest dependencies that fit, not the lockfile's, and the lock is native code.
  test('play locks and writes its log, and --force overwrites one', () => {
    const play = ['play', 'examples/storm-run.yaml', '--out', 'game.jsonl']
    const input = '{"type":"advance"}\n'
    execFileSync('node_modules/.bin/aerobrake', play, { cwd: project, env, input, stdio: 'pipe' })
    expect(JSON.parse(aerobrake('audit', 'game.jsonl', '--json')).entries).toBe(1)
    aerobrake('run', 'examples/storm-run.yaml', '--out', 'game.jsonl', '--force')
    expect(JSON.parse(aerobrake('audit', 'game.jsonl', '--json')).verdict).toBe('verified')
  })
})

describe('with DATABASE_URL', () => {
  const database = cluster()

  test('serve says what to install, and then works', async () => {
    const project = newProject('with-postgres', tarball)
    const start = () => serve(project, SERVE, { DATABASE_URL: database.url }, BIN)
    const { error } = await start()
    expect(error.code).toBe('missing-package')
    run(
      project,
      'npm',
      ...error.message.split('run: npm ')[1].split(' '),
      '--strict-peer-deps',
      '--no-audit',
      '--no-fund',
    )

    const { url, id, host } = await start()
    expect((await call(`${url}/encounters/${id}/commands`, host, { type: 'advance' })).status).toBe(200)
    const program = `import { postgresStore } from 'aerobrake/postgres-store'
      const store = await postgresStore('${database.url}')
      console.log(...(await store.list()))
      await store.close()`
    expect(compileAndRun(project, { program })).toEqual([`${id}\n`])
  })
})

test('every sample in the README, the docs and the released docs compiles and runs', () => {
  const pages = [
    'README.md',
    'tests/package/released-samples.md',
    ...readdirSync('docs', { recursive: true })
      .filter((page) => page.endsWith('.md'))
      .map((page) => join('docs', page)),
  ]
  const samples = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/^```ts\n(.*?)^```/gms)].map(([, source], index) => [
      `${page.replace(/\W/g, '-')}-${index + 1}`,
      source,
    ]),
  )
  expect(samples.length).toBeGreaterThan(10)
  expect(
    compileAndRun(newProject('samples', tarball, 'fast-check@4'), Object.fromEntries(samples)),
  ).toHaveLength(samples.length)
})
