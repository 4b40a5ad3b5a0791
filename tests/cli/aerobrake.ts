import { spawn, spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'

export const COMMAND = fileURLToPath(new URL('../../dist/cli/aerobrake.js', import.meta.url))

const ship = (id: string, side: string, r: number, facing: string) => ({
  id,
  side,
  tier: 2,
  size: 'small',
  speed: 6,
  maneuverability: 'good',
  hull: 40,
  ac: 13,
  tl: 13,
  shields: 8,
  position: { q: 0, r },
  facing,
  layer: 'third',
  crew: [
    { id: 'pilot', role: 'pilot', skills: { piloting: 8 } },
    { id: 'gunner', role: 'gunner', skills: { gunnery: 6 } },
  ],
  weapons: [
    { id: 'laser', arc: 'turret', range: 'medium', damage: '2d4' },
    { id: 'coil', arc: 'turret', range: 'medium', damage: '1d6' },
  ],
})

export const DUEL = {
  name: 'Duel',
  atmosphere: { density: 'normal', hazards: [{ kind: 'electric-storm', severity: 'light' }] },
  ships: [ship('wren', 'players', 0, 'n'), ship('moth', 'raiders', -9, 's')],
}

export const jsonLines = (values: readonly unknown[]) =>
  values.map((value) => `${JSON.stringify(value)}\n`).join('')

export const parseLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))

/** A folder that holds duel.json and lasts for one test, and ways to use the command in it. */
export function workspace(variables: Record<string, string> = {}) {
  const env = { ...process.env, ...variables }
  const cwd = mkdtempSync(join(tmpdir(), 'aerobrake-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  const path = (name: string) => join(cwd, name)
  const write = (name: string, content: string | Uint8Array) => writeFileSync(path(name), content)
  const read = (name: string) => readFileSync(path(name), 'utf8')
  write('duel.json', JSON.stringify(DUEL))

  /** `line` is split at its spaces. */
  const run = (line: string, input = '') =>
    spawnSync(process.execPath, [COMMAND, ...line.split(' ').filter(Boolean)], {
      cwd,
      env,
      input,
      encoding: 'utf8',
      maxBuffer: 1e8,
    })

  /** Runs a shell script, in which `aerobrake` is the command. */
  const shell = (script: string, input = '') =>
    spawnSync('sh', ['-c', `aerobrake() { "$NODE" "$COMMAND" "$@"; }; ${script}`], {
      cwd,
      input,
      encoding: 'utf8',
      env: { ...env, NODE: process.execPath, COMMAND },
    })

  const json = (line: string) => JSON.parse(run(`${line} --json`).stdout)
  const play = (line: string, requests: readonly unknown[] = []) => {
    const result = run(`play ${line}`, jsonLines(requests))
    return { ...result, answers: parseLines(result.stdout) }
  }

  /** A `play` that stays open. `send` gives undefined if it dies before it answers. */
  const open = (line: string) => {
    const child = spawn(process.execPath, [COMMAND, 'play', ...line.split(' ')], { cwd, env })
    onTestFinished(() => void child.kill('SIGKILL'))
    let complaints = ''
    child.stderr.on('data', (text) => {
      complaints += text
    })
    child.stdin.on('error', () => {})
    const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
    const closed = new Promise((resolve) => child.on('close', resolve))
    const send = async (request: object) => {
      child.stdin.write(jsonLines([request]))
      const { value } = await answers.next()
      return value && JSON.parse(value)
    }
    return { child, send, closed, complaints: () => complaints }
  }

  return { cwd, path, read, write, run, shell, json, play, open }
}
