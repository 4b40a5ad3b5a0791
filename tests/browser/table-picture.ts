/** Retakes the README's picture of the table: `npx tsx tests/browser/table-picture.ts`, after a build. `pngquant` then shrinks it. */
import { readFileSync } from 'node:fs'
import { launchChromium } from './chromium.ts'

const SEED = 'table-3'
/** Each phone has its own copy of one battle, stopped where that station has something to do. */
const PHONES = [
  { crew: 'tull', round: 2 },
  { crew: 'vey', round: 2 },
  { crew: 'bram', round: 2 },
  { crew: 'bram', round: 3, isGm: true },
]

const browser = await launchChromium()
const page = await browser.newPage({
  viewport: { width: 1580, height: 750 },
  deviceScaleFactor: 1.25,
  colorScheme: 'dark',
  reducedMotion: 'reduce',
})
await page.setContent(`<style>
  body { display: flex; gap: 20px; margin: 0; padding: 20px; background: #1b2433 }
  aerobrake-table { width: 370px; height: 710px; overflow: hidden; border-radius: 20px }
</style>${'<aerobrake-table></aerobrake-table>'.repeat(PHONES.length)}`)
await page.addScriptTag({ path: 'dist/aerobrake.js' })
await page.evaluate(
  async ([text, seed, phones]) => {
    const { autopilot, createEncounter, hostTable, readScenario } = globalThis.Aerobrake
    for (const [place, { crew, round, isGm }] of phones.entries()) {
      const encounter = createEncounter(readScenario(text).scenario, { seed })
      let next = autopilot(encounter)
      while (encounter.state.round < round || next.ship !== 'kestrel' || (next.crew ?? 'vey') !== crew) {
        encounter.dispatch(next)
        next = autopilot(encounter)
      }
      const gm = hostTable(encounter, { autopilot: ['raiders'] })
      await gm.settled()
      const seat = isGm ? gm : gm.as('players', { crew: [`kestrel/${crew}`] })
      document.querySelectorAll('aerobrake-table')[place].seat = seat
    }
  },
  [readFileSync('examples/storm-run.yaml', 'utf8'), SEED, PHONES],
)
const press = (place: number, name: string) =>
  page.locator('aerobrake-table').nth(place).getByRole('button', { name, exact: true }).click()
await press(1, 'Fly')
await press(2, 'Shoot')
await page.mouse.move(0, 0)
await page.waitForTimeout(1000)
await page.screenshot({ path: 'docs/images/table.png' })
await browser.close()
