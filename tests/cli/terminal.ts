import { spawn } from 'node:child_process'
import { stripVTControlCharacters } from 'node:util'
import { expect, onTestFinished, vi } from 'vitest'
import { COMMAND } from './aerobrake.ts'

export const ENTER = '\r'
export const CONTROL_C = '\x03'

/** Runs the command on a real pseudo-terminal, which `script` provides. */
export function onTerminal(cwd: string, line: string, env: Record<string, string> = {}) {
  const script = `stty rows 50 cols 120; exec "$NODE" "$COMMAND" ${line}`
  // The BSD script cannot read from a socket, which is what Node gives a child as its input.
  const [program, ...args] =
    process.platform === 'linux'
      ? ['script', '-qec', script, '/dev/null']
      : ['bash', '-c', 'exec script -q /dev/null sh -c "$0" < <(cat 2>/dev/null)', script]
  const child = spawn(program, args, {
    cwd,
    env: { PATH: process.env.PATH, TERM: 'xterm', NODE: process.execPath, COMMAND, ...env },
  })
  onTestFinished(() => void child.kill())
  let raw = ''
  let seen = 0
  child.stdout.setEncoding('utf8').on('data', (text) => {
    raw += text
  })
  const exited = new Promise((resolve) => child.on('close', resolve))
  const unseen = () => stripVTControlCharacters(raw.slice(seen))
  const see = (text: string | RegExp) =>
    vi.waitFor(() => expect(unseen()).toMatch(text), { timeout: 30_000, interval: 10 })

  /** Waits for a prompt to open, then types. */
  async function answer(prompt: string, keys: string) {
    await see(`◆  ${prompt}`)
    const before = unseen()
    seen = raw.length
    child.stdin.write(keys)
    return before
  }
  /** Answers each prompt in turn with some text and Enter. */
  async function converse(...exchanges: [string, string][]) {
    for (const [prompt, text] of exchanges) await answer(prompt, text + ENTER)
  }
  const type = (keys: string) => child.stdin.write(keys)
  return { see, answer, converse, type, exited, output: () => raw }
}
