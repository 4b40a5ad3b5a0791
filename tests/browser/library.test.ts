import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createEncounter, playOut } from 'aerobrake'
import { readScenario, serializeLog } from 'aerobrake/events'
import { build } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { launchChromium } from './chromium.ts'

const scenarios = readdirSync('examples')
  .filter((file) => file.endsWith('.yaml'))
  .map((file) => readFileSync(`examples/${file}`, 'utf8'))

/** Plays every example with the built library. It runs in a page, which then runs it again in a worker. */
const APP = `
import { createEncounter, playOut } from './dist/library/index.js'
import { readScenario, serializeLog } from './dist/library/events.js'
import { audit } from './dist/library/replay.js'
import { checkInvariants } from './dist/library/testing.js'
import { renderMap } from './dist/library/viewer.js'

const results = ${JSON.stringify(scenarios)}.map((text) => {
  const encounter = createEncounter(readScenario(text).scenario, { seed: 'everywhere' })
  playOut(encounter)
  checkInvariants(encounter.log)
  return { log: serializeLog(encounter.log), verdict: audit(encounter.log).verdict, map: renderMap(encounter.state).slice(0, 4) }
})
let evaluates = true
try { new Function('') } catch { evaluates = false }

if (globalThis.document) {
  globalThis.page = { results, evaluates }
  new Worker('/app.js').onmessage = ({ data }) => { globalThis.worker = data }
} else postMessage({ results, evaluates })
`

const digest = (text) => createHash('sha256').update(text).digest('hex')

test('the library gives the same log bytes in Node, a page and a worker, with code from strings barred', async () => {
  // Bundling for the browser fails if any entry imports from Node.
  const { outputFiles } = await build({
    stdin: { contents: APP, resolveDir: '.' },
    bundle: true,
    platform: 'browser',
    write: false,
  })
  const server = createServer((request, response) => {
    const isApp = request.url === '/app.js'
    response.writeHead(200, {
      'content-type': `text/${isApp ? 'javascript' : 'html'}; charset=utf-8`,
      'content-security-policy': "default-src 'self'",
    })
    response.end(isApp ? outputFiles[0].text : '<!doctype html><script src="/app.js"></script>')
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const browser = await launchChromium()
  onTestFinished(() => browser.close().then(() => void server.close()))

  const page = await browser.newPage()
  await page.goto(`http://127.0.0.1:${server.address().port}/`)
  await expect.poll(() => page.evaluate(() => Boolean(globalThis.worker))).toBe(true)

  const inNode = scenarios.map((text) => {
    const encounter = createEncounter(readScenario(text).scenario, { seed: 'everywhere' })
    playOut(encounter)
    return { log: digest(serializeLog(encounter.log)), verdict: 'verified', map: '<svg' }
  })
  expect(inNode.length).toBeGreaterThan(0)
  for (const { results, evaluates } of await page.evaluate(() => [globalThis.page, globalThis.worker])) {
    expect(evaluates).toBe(false)
    expect(results.map((result) => ({ ...result, log: digest(result.log) }))).toEqual(inNode)
  }
})
