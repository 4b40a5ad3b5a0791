/** Retakes the README's picture: `npx tsx tests/browser/picture.ts`, after a build. `pngquant` then shrinks it. */
import { readFileSync } from 'node:fs'
import { playOut } from '@aerobrake/autopilot'
import { createEncounter } from '@aerobrake/core'
import { listRolls } from '@aerobrake/replay'
import { readScenario } from '@aerobrake/scenario'
import { reportBrowser, verdictOf } from './pages.ts'

const { scenario } = readScenario(readFileSync('docs/images/squall-line.yaml', 'utf8'))
const encounter = createEncounter(scenario, { seed: 'squall-38' })
playOut(encounter)
const dodge = listRolls(encounter.log, { rule: 'lightning-dodge', round: 2 }).find(({ success }) => !success)
const lastShot = listRolls(encounter.log, { rule: 'gunnery', round: 2 }).at(-1)
if (!dodge || !lastShot) throw new Error('Round 2 needs a failed dodge and a shot: choose another seed.')

const browser = await reportBrowser()
const page = await browser.open(encounter.log, `#roll=${dodge.roll}&entry=${lastShot.entry + 1}`, {
  colorScheme: 'dark',
  deviceScaleFactor: 1.5,
})
await verdictOf(page)
await page.waitForTimeout(1000)
await page.screenshot({ path: 'docs/images/report.png' })
await browser.close()
