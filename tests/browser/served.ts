import { resolve } from 'node:path'
import { connect } from 'aerobrake/client'
import type { Browser, BrowserContext, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { workspace } from '../cli/aerobrake.ts'
import { serve } from '../cli/serving.ts'
import { launchChromium } from './chromium.ts'

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true }
export const LAPTOP = { viewport: { width: 1280, height: 720 } }

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).first()

export const banner = (page: Page) => () => page.getByRole('status', { name: 'Turn' }).innerText()

export async function joinAs(page: Page, name: string): Promise<void> {
  await button(page, new RegExp(`^${name}`)).click()
  await button(page, `Play as ${name}`).click()
  await page.getByRole('application').waitFor()
}

/** Starts a browser for a file's tests, and gives the way to serve a table to it. */
export function servedTables() {
  let browser: Browser
  beforeAll(async () => {
    browser = await launchChromium()
  })
  afterAll(() => browser.close())

  /** `gm` is the GM's seat outside the browser, to set things up and to see what came of a touch. */
  return async (options = '', file = 'examples/storm-run.yaml') => {
    const line = `${resolve(file)} --autopilot raiders --seed served --port 0 --json ${options}`
    const server = await serve(workspace().cwd, line)
    const host = `${new URL(server.url).origin}/#id=${server.id}&token=${server.host}`
    const gm = await connect(host)
    const errors: string[] = []
    onTestFinished(async () => {
      gm.close()
      await Promise.all(browser.contexts().map((context) => context.close()))
      expect(errors).toEqual([])
    })
    const device = (kind: object = PHONE) => browser.newContext({ ...kind, reducedMotion: 'reduce' })
    async function open(link: string, context?: BrowserContext): Promise<Page> {
      const page = await (context ?? (await device())).newPage()
      page.on('pageerror', (error) => errors.push(error.message))
      page.on('console', (message) => /Content Security/i.test(message.text()) && errors.push(message.text()))
      await page.goto(link)
      return page
    }
    return { host, gm, ...gm.table.seating.links[0], device, open }
  }
}
