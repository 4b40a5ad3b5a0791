import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Log } from '@aerobrake/events'
import { fillReport } from '@aerobrake/viewer'
import type { BrowserContextOptions, Page } from 'playwright-core'
import { launchChromium } from './chromium.ts'

export const EMPTY_PAGE = readFileSync(new URL('../../dist/report.html', import.meta.url), 'utf8')

/** A browser that opens reports from files, as a player does. */
export async function reportBrowser() {
  const browser = await launchChromium()
  const folder = mkdtempSync(join(tmpdir(), 'aerobrake-report-'))
  let pages = 0
  /** Every error, console message, alert and request that a report should not have made. */
  const complaints: string[] = []

  async function open(log?: Log, hash = '', options: BrowserContextOptions = {}): Promise<Page> {
    const file = join(folder, `report-${++pages}.html`)
    const url = pathToFileURL(file).href
    writeFileSync(file, log ? fillReport(EMPTY_PAGE, log) : EMPTY_PAGE)
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options })
    page.on('pageerror', (error) => complaints.push(error.message))
    page.on('console', (message) => complaints.push(message.text()))
    page.on('dialog', (dialog) => complaints.push(dialog.message()))
    page.on('request', (request) => {
      if (!request.url().startsWith(url) && !/^(blob|data):/.test(request.url()))
        complaints.push(request.url())
    })
    // The console is silent about a violation whose error was caught.
    await page.addInitScript(
      `addEventListener('securitypolicyviolation', (event) => console.error(event.blockedURI))`,
    )
    await page.goto(url + hash)
    return page
  }

  return {
    open,
    /** Closes the pages, and gives their complaints. */
    async tidy(): Promise<string[]> {
      await Promise.all(browser.contexts().map((context) => context.close()))
      return complaints.splice(0)
    },
    async close(): Promise<void> {
      await browser.close()
      rmSync(folder, { recursive: true })
    },
  }
}

/** Waits for the audit, and gives the words on its badge. */
export const verdictOf = (page: Page): Promise<string> =>
  page.locator('button.verdict:not(.running) strong').innerText()

export const slider = (page: Page) => page.getByRole('slider', { name: 'Moment' })

export const entryOf = async (page: Page): Promise<number> =>
  Number((await slider(page).getAttribute('aria-valuetext'))?.match(/entry (\d+)/)?.[1])

export const textIn = (page: Page, selector: string) => () => page.locator(selector).first().innerText()

/** Drops files on the page, given as their names and texts. */
export const drop = (page: Page, files: Record<string, string>): Promise<void> =>
  page.evaluate((given) => {
    const dataTransfer = new DataTransfer()
    for (const [name, text] of Object.entries(given))
      dataTransfer.items.add(new File([text], name, { type: name.endsWith('.png') ? 'image/png' : '' }))
    for (const type of ['dragover', 'drop'])
      document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }))
  }, files)
