import { once } from 'node:events'
import { createServer } from 'node:http'
import { resolve } from 'node:path'
import { build } from 'esbuild'
import type { BrowserContextOptions, Page } from 'playwright-core'
import { launchChromium } from './chromium.ts'

/** An app that uses the built library. `host` starts a table, and `sit` adds an element for a seat. */
const APP = `
import { config } from 'zod/mini'
import { createEncounter } from 'aerobrake'
import { hostTable } from 'aerobrake/table'
import { salvageTech } from './examples/salvage-tech.ts'

config({ jitless: true })
document.body.style.margin = 0
globalThis.host = async (scenario, bots) => {
  globalThis.encounter = createEncounter(scenario, { seed: 'stations', houseRules: [salvageTech] })
  globalThis.gm = hostTable(encounter, { autopilot: ['raiders'] })
  for (const crew of bots) await gm.request({ type: 'autopilot', crew, on: true })
  await gm.settled()
}
globalThis.sit = (seat) => {
  const element = document.body.appendChild(document.createElement('aerobrake-table'))
  element.toggleAttribute('owns-title')
  element.seat = seat
  return element
}
`

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' } as const

/** A browser whose pages each run a table of their own, under a strict content security policy. */
export async function tableBrowser() {
  const { outputFiles } = await build({
    stdin: { contents: APP, resolveDir: '.' },
    alias: {
      aerobrake: resolve('dist/library/index.js'),
      'aerobrake/table': resolve('dist/library/table.js'),
    },
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
  })
  const server = createServer(({ url }, response) => {
    const isApp = url === '/app.js'
    response.writeHead(200, {
      'content-type': `text/${isApp ? 'javascript' : 'html'}; charset=utf-8`,
      'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'",
    })
    response.end(
      isApp
        ? outputFiles[0].text
        : '<!doctype html><meta name="viewport" content="width=device-width"><body><script type="module" src="/app.js"></script>',
    )
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const browser = await launchChromium()
  /** Every error, console message and alert. */
  const complaints: string[] = []

  async function visit(url: string, options: BrowserContextOptions = {}): Promise<Page> {
    const page = await browser.newPage({ ...PHONE, ...options })
    page.on('pageerror', (error) => complaints.push(error.message))
    page.on('console', (message) => complaints.push(message.text()))
    page.on('dialog', (dialog) => complaints.push(dialog.message()))
    await page.goto(url)
    return page
  }

  return {
    visit,
    /** Seats a player. The autopilot flies the raiders, and `bots`. */
    async open(
      scenario: object,
      crew: string[],
      bots: string[] = [],
      options?: BrowserContextOptions,
    ): Promise<Page> {
      const page = await visit(`http://127.0.0.1:${server.address().port}/`, options)
      await page.evaluate(
        async ([scenario, crew, bots]) => {
          await host(scenario, bots)
          sit(gm.as('players', { crew }))
        },
        [scenario, crew, bots],
      )
      return page
    },
    /** Closes the pages, and gives their complaints. */
    async tidy(): Promise<string[]> {
      await Promise.all(browser.contexts().map((context) => context.close()))
      return complaints.splice(0)
    },
    async close(): Promise<void> {
      await browser.close()
      server.close()
    },
  }
}
