import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseLog } from '@aerobrake/events'
import { audit } from '@aerobrake/replay'
import { fillReport } from '@aerobrake/viewer'
import { afterAll, expect, test } from 'vitest'
import { serve } from '../cli/serving.ts'
import { example } from './encounters.ts'
import { EMPTY_PAGE } from './pages.ts'
import { SYSTEM_BROWSERS } from './system-browsers.ts'

const { log, state } = example('storm-run.yaml')
const folder = mkdtempSync(join(tmpdir(), 'aerobrake-smoke-'))
const file = join(folder, 'report.html')
writeFileSync(file, fillReport(EMPTY_PAGE, log))
afterAll(() => rmSync(folder, { recursive: true, maxRetries: 5 }))

test.each(SYSTEM_BROWSERS)('%s audits a report, draws it, explains a roll and goes back', async (_, open) => {
  const run = await open(pathToFileURL(file).href)
  const of = (selector: string, rest: string) => () => run(`document.querySelector('${selector}')?.${rest}`)
  await expect.poll(of('button.verdict strong', 'textContent')).toBe('Verified')
  await expect.poll(of('.summary h2', 'textContent')).toContain(`round ${state.round}`)
  await expect.poll(of('.sheet', 'querySelectorAll(".ship").length')).toBe(state.roster.length)
  expect(await of('.sheet svg', 'getBoundingClientRect().height')()).toBeGreaterThan(100)
  expect(await run('getComputedStyle(document.documentElement).backgroundColor')).toMatch(/^rgb\((236|7), /)

  await of('.summary a.roll', 'click()')()
  await expect.poll(of('.answer', 'textContent')).toContain('The faces are proven')
  expect(await of('.now a[aria-current]', 'hash')()).toBe(await run('location.hash'))
  await of('.inspector .back', 'click()')()
  await expect.poll(of('.summary h2', 'textContent')).toContain(`round ${state.round}`)
})

/** Runs in the page. It presses the first of some buttons that can be pressed, and says which. */
const PRESS = `(names) => {
  const buttons = [...(document.querySelector('aerobrake-table')?.shadowRoot?.querySelectorAll('button') ?? [])]
  const open = buttons.filter((button) => !button.matches(':disabled, [aria-disabled=true], [aria-busy]'))
  for (const name of names) {
    const button = open.find((each) => (each.ariaLabel ?? each.textContent).trim().startsWith(name))
    if (button) return button.click(), name
  }
  return ''
}`

test.each(SYSTEM_BROWSERS)('%s joins a live table and plays a round', async (name, open) => {
  const { output } = await serve(
    folder,
    `${resolve('examples/storm-run.yaml')} --autopilot raiders --port 0 --dir ${name}`,
  )
  const run = await open(output.stdout.match(/http\S+#\S+/g)[1])
  const press = (...names) => run(`(${PRESS})(${JSON.stringify(names)})`)
  const shown = (selector) =>
    run(
      `document.querySelector('aerobrake-table').shadowRoot.querySelector('${selector}')?.textContent ?? ''`,
    )
  await expect.poll(() => press('Pick all')).toBe('Pick all')
  await expect.poll(() => press('Play as')).toBe('Play as')

  const OWN = { Ansa: [], Tull: ['Divert'], Oku: ['Scan'], Vey: ['Fly'], Bram: [] }
  const play = async () => {
    const turn = await shown('[aria-label=Turn]')
    const [, actions] = Object.entries(OWN).find(([who]) => turn.includes(`Your turn, ${who}`)) ?? []
    if (actions && turn.includes('Round 1'))
      await press(...(actions.length ? ['Confirm', ...actions] : ['Pass']))
    return turn
  }
  await expect.poll(play, { interval: 200, timeout: 90_000 }).toContain('Round 2')

  const played = parseLog(readFileSync(join(folder, name, 'storm-run.jsonl'), 'utf8'))
  const stirred = played.entries.filter(({ command }) => command.entropy).map(({ command }) => command.type)
  expect(stirred).toEqual(expect.arrayContaining(['divert', 'scan', 'fly', 'pass']))
  expect(audit(played).findings).toEqual([])
  expect(await shown('[role=alert]')).toBe('')
})
