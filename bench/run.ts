import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { commandLine } from './command-line.ts'
import { bundle, forecasts, library } from './features.ts'
import { againstPeers } from './peers.ts'
import { bigBattles, longBattles, millionEvents, worstShip } from './scaling.ts'

// boardgame.io and immer drop their development checks.
process.env.NODE_ENV = 'production'

const PARTS = {
  againstPeers,
  longBattles,
  bigBattles,
  worstShip,
  forecasts,
  commandLine,
  bundle,
  library,
  millionEvents,
}

const { values, positionals } = parseArgs({ options: { seed: { type: 'string' } }, allowPositionals: true })
// A fresh seed each run, so that nothing is tuned to its scenarios.
const seed = Number(values.seed ?? Math.floor(Math.random() * 1e6))

console.log(`Seed ${seed}, Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}\n`)
console.log('| Work | Measured | Target | Met |\n|---|---|---|---|')
for (const [name, part] of Object.entries(PARTS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue
  for await (const { work, figure, target = '', met } of part(seed)) {
    console.log(`| ${work} | ${figure} | ${target} | ${met === undefined ? '' : met ? 'yes' : '**no**'} |`)
  }
}
