import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { duration, type Row, time, times } from './measure.ts'
import { logOf } from './scaling.ts'

// An empty environment, since some variables slow every Node process and would flatter the ratio.
const node = (args: string[], atLeast: number) =>
  time(() => execFileSync(process.execPath, args, { stdio: 'ignore', env: {} }), { budget: 1, atLeast })
const aerobrake = (args: string[], atLeast = 3) => node(['dist/cli/aerobrake.js', ...args], atLeast)

/** Whole processes, from start to exit. */
export async function* commandLine(seed: number): AsyncGenerator<Row> {
  const empty = await node(['-e', ''], 21)
  const run = await aerobrake(['run', 'examples/storm-run.yaml'], 21)
  yield {
    work: '`aerobrake run` on storm-run.yaml',
    figure: `${duration(run)}: ${times(run / empty)} an empty Node process`,
    target: 'Within 4x',
    met: run / empty <= 4,
  }

  const folder = mkdtempSync(join(tmpdir(), 'aerobrake-bench-'))
  const logs: string[] = []
  for (const events of [1000, 100_000]) {
    logs.push(join(folder, `${events}.jsonl`))
    writeFileSync(join(folder, `${events}.jsonl`), await logOf(events, seed))
  }
  for (const [command = '', ...options] of [
    ['replay'],
    ['audit'],
    ['explain', '100'],
    ['report', '--out', join(folder, 'page.html'), '--force'],
  ]) {
    const taken: string[] = []
    for (const log of logs) taken.push(duration(await aerobrake([command, log, ...options])))
    yield { work: `\`aerobrake ${command}\`, 1,000 and 100,000 events`, figure: taken.join(' and ') }
  }
  yield {
    work: '`aerobrake forecast` of 1,000 battles, on all cores',
    figure: duration(await aerobrake(['forecast', 'examples/storm-run.yaml', '--runs', '1000'], 1)),
  }
  rmSync(folder, { recursive: true })
}
