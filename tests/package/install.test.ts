import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'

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
  expect(report.match(/node16 \(from ESM\): 🟢 \(ESM\)/g)).toHaveLength(5)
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
