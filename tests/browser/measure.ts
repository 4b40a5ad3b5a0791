import { serializeLog } from '@aerobrake/events'
import { eventsIn, longBattle } from './encounters.ts'
import { reportBrowser, verdictOf } from './pages.ts'

/** Times the report on a long log: `npx tsx tests/browser/measure.ts`, after a build. */

const { log, state } = longBattle()
const size = Math.round(serializeLog(log).length / 1e6)
console.log(`${eventsIn(log).length} events, ${log.entries.length} entries, ${size} MB`)

const browser = await reportBrowser()
const page = await browser.open(log)
const now = () => page.evaluate(() => Math.round(performance.now()))
await page.waitForSelector('.sheet svg')
const session = await page.context().newCDPSession(page)
await session.send('Performance.enable')
/** The page's own thread's time, which other work on the machine hardly changes. */
async function cpu(): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics')
  return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? 0)
}

console.log(`map shown: ${await now()} ms`)
console.log(`${await verdictOf(page)}: ${await now()} ms`)

/** Each change, up to the end of the frame that shows it. */
async function time(name: string, changes: readonly (number | string)[]) {
  const before = await cpu()
  const times = await page.evaluate(async (list) => {
    const slider = document.querySelector<HTMLInputElement>('input[type=range]')
    const taken: number[] = []
    for (const change of list) {
      await new Promise(requestAnimationFrame)
      const start = performance.now()
      if (typeof change === 'string') {
        location.hash = change
        await new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }))
        await new Promise(requestAnimationFrame)
      } else if (slider) {
        slider.valueAsNumber = change
        slider.dispatchEvent(new Event('input'))
      }
      await new Promise((resolve) => setTimeout(resolve))
      taken.push(performance.now() - start)
    }
    return taken.sort((a, b) => a - b)
  }, changes)
  const mean = Math.round(((await cpu()) - before) / times.length)
  const at = (share: number) => Math.round(times[Math.floor(share * times.length)] ?? 0)
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, mean CPU ${mean} ms`)
}

const spread = (count: number, most: number) =>
  Array.from({ length: count }, (_, index) => 1 + ((index * 7919) % most))
await time(
  'step',
  Array.from({ length: 100 }, (_, index) => 5000 + index),
)
await time('jump', spread(100, log.entries.length))
await time(
  'explain',
  spread(20, state.rolls).map((roll) => `#roll=${roll}`),
)
await browser.close()
