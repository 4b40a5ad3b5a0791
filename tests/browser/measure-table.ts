/** Times touches at the served page, with the processor slowed four times: `npx tsx tests/browser/measure-table.ts`, after a build. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { autopilot, createEncounter } from 'aerobrake'
import { readScenario, serializeLog } from 'aerobrake/events'
import { launchChromium } from './chromium.ts'

const ROUND = 200
const TURNS = 24

// The storm run, with a ship that can reach thousands of places and hulls that last.
const text = readFileSync('examples/storm-run.yaml', 'utf8')
  .replace('speed: 8', 'speed: 14')
  .replace('maneuverability: good', 'maneuverability: perfect')
  .replace(/hull: \d+/g, 'hull: 9000')
  .replace(/.*id: gale.*\n/, '')
const encounter = createEncounter(readScenario(text).scenario)
while (encounter.state.round < ROUND) encounter.dispatch(autopilot(encounter))
const folder = mkdtempSync(join(tmpdir(), 'aerobrake-touch-'))
const file = join(folder, 'long.jsonl')
writeFileSync(file, serializeLog(encounter.log))
writeFileSync(`${file}.seed`, encounter.seed)

const options = ['--dir', folder, '--port', '0', '--autopilot', 'raiders', '--json']
const server = spawn(process.execPath, ['dist/cli/aerobrake.js', 'serve', file, ...options])
const { url, id, sides } = JSON.parse((await once(server.stdout, 'data'))[0])
const browser = await launchChromium()
try {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  })
  await page.goto(`${url}/#id=${id}&token=${sides.players}`)
  await page.getByText('Your turn').waitFor()
  await page.waitForTimeout(3000)
  await page.evaluate(`globalThis.times = []; new PerformanceObserver((list) => times.push(
    ...list.getEntries().filter((each) => each.interactionId).map((each) => each.duration),
  )).observe({ type: 'event', durationThreshold: 16 })`)
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 })

  const times: number[] = []
  const button = (name) => page.getByRole('button', { name, exact: true }).first()
  async function touch(target) {
    await target.tap({ trial: true })
    const { x, y, width, height } = await target.boundingBox()
    await page.touchscreen.tap(x + width / 2, y + height / 2)
    await page.waitForTimeout(900)
    times.push(await page.evaluate('Math.max(16, ...times.splice(0))'))
  }
  for (let turn = 0; turn < TURNS; turn++) {
    await page.getByText('Your turn').waitFor()
    await button('Pass').waitFor()
    if (await button('Fly').isVisible()) {
      await touch(page.getByRole('application'))
      await touch(page.getByRole('button', { name: /^Face /, disabled: false }).last())
      await touch(button(/^Confirm/))
    } else if (await button('Shoot').isVisible()) {
      for (const name of ['The whole story', 'Close', 'Shoot', /^Confirm/]) await touch(button(name))
    } else await touch(button('Pass'))
  }
  times.sort((a, b) => a - b)
  console.log(`${encounter.state.entries} entries, ${times.length} touches`)
  console.log(
    `From a touch to the next frame: median ${times[times.length >> 1]} ms, worst ${times.at(-1)} ms`,
  )
} finally {
  await browser.close()
  server.kill()
  await once(server, 'close')
  rmSync(folder, { recursive: true })
}
