import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createParser } from 'eventsource-parser'
import { expect, onTestFinished, vi } from 'vitest'
import { COMMAND } from './aerobrake.ts'

export const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 })

/** A `serve` that lasts for one test. It resolves once it has printed its links or has ended. */
export async function serve(
  cwd: string,
  line: string,
  variables = {},
  command = [process.execPath, COMMAND],
) {
  const [program, ...args] = [...command, 'serve', ...line.split(' ').filter(Boolean)]
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, DATABASE_URL: '', AEROBRAKE_OWNER_KEY: '', ...variables },
  })
  const closed = once(child, 'close')
  const stop = (signal = 'SIGKILL') => {
    child.kill(signal)
    return closed
  }
  onTestFinished(() => stop())
  const output = { stdout: '', stderr: '' }
  child.stderr.setEncoding('utf8').on('data', (text) => {
    output.stderr += text
  })
  const printed = new Promise((resolve) =>
    child.stdout.setEncoding('utf8').on('data', (text) => {
      output.stdout += text
      if (/^\{.*\n|Ctrl-C stops it/.test(output.stdout)) resolve()
    }),
  )
  await Promise.race([printed, closed])
  const json = line.includes('--json') ? JSON.parse(output.stdout) : {}
  const url = json.url ?? /Listening on (http:[\d/.:]*\d)/.exec(output.stdout)?.[1]
  return { ...json, url, child, output, closed, stop }
}

/** A GET, or with a body, a POST. It gives the status with the reply's fields, or with its `text`. */
export async function call(url: string, token: string, body?: object, headers = {}) {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}`, ...headers },
    body: JSON.stringify(body),
  })
  const isJson = response.headers.get('content-type')?.includes('json')
  return { status: response.status, ...(isJson ? await response.json() : { text: await response.text() }) }
}

/** Gathers the entries that a table pushes. Like any client, it comes back with `Last-Event-ID` if its stream ends. */
export function follow(table: string, token: string) {
  const entries = []
  const ending = new AbortController()
  onTestFinished(() => ending.abort())
  const read = async () => {
    const headers = { authorization: `Bearer ${token}`, 'last-event-id': `${entries.at(-1)?.n ?? 0}` }
    const response = await fetch(`${table}/entries`, { headers, signal: ending.signal })
    expect(response.status).toBe(200)
    const parser = createParser({ onEvent: ({ data }) => entries.push(JSON.parse(data)) })
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) parser.feed(text)
  }
  const again = () => void (ending.signal.aborted || setTimeout(() => read().then(again, again), 50))
  read().then(again, again)
  return entries
}
