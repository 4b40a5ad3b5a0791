import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { WebSocket } from 'ws'

// Playwright drives only its own builds of Firefox and WebKit, and these tests are of the system's.

/** A browser on a page. It runs an expression there, and gives its value. */
type Run = (expression: string) => Promise<unknown>

const freePort = () =>
  new Promise<number>((resolve) => {
    const server = createServer().listen(0, '127.0.0.1', () => {
      const { port } = server.address()
      server.close(() => resolve(port))
    })
  })

/** Runs a program until the test ends. */
async function start(program: string, options: string[]): Promise<void> {
  const child = spawn(program, options, { stdio: 'ignore' })
  await once(child, 'spawn')
  onTestFinished(async () => {
    if (child.kill()) await once(child, 'exit')
  })
}

/** Speaks WebDriver BiDi. */
async function inFirefox(url: string): Promise<Run> {
  const profile = mkdtempSync(join(tmpdir(), 'aerobrake-profile-'))
  onTestFinished(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }))
  const port = await freePort()
  await start('firefox-esr', ['--headless', '--profile', profile, `--remote-debugging-port=${port}`])
  await expect.poll(() => fetch(`http://127.0.0.1:${port}`)).toBeDefined()
  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`)
  await once(socket, 'open')
  // It asks for no events, so the next message is the answer.
  async function send(method: string, params: object) {
    socket.send(JSON.stringify({ id: 1, method, params }))
    const { result, error, message } = JSON.parse((await once(socket, 'message'))[0])
    if (error) throw new Error(`${error}: ${message}`)
    return result
  }
  await send('session.new', { capabilities: {} })
  const { context } = await send('browsingContext.create', { type: 'tab' })
  await send('browsingContext.navigate', { context, url, wait: 'complete' })
  return async (expression) =>
    (await send('script.evaluate', { expression, target: { context }, awaitPromise: false })).result?.value
}

/** Speaks WebDriver. */
async function inWebKit(url: string): Promise<Run> {
  const port = await freePort()
  await start('WebKitWebDriver', [`--port=${port}`])
  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`)
    return value
  }
  await expect.poll(() => send('GET', '/status')).toMatchObject({ ready: true })
  const session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`
  onTestFinished(() => send('DELETE', session))
  await send('POST', `${session}/url`, { url })
  return (expression) => send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] })
}

export const SYSTEM_BROWSERS = [
  ['Firefox', inFirefox],
  ['WebKit', inWebKit],
] as const
