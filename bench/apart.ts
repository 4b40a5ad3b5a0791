import { fork } from 'node:child_process'
import { once } from 'node:events'

type Job = (seed: number) => Promise<number>

/**
 * Runs a job in a process of its own. Every engine calls the same rule code, and V8 compiles that code for whatever
 * it has been handed so far, so one engine's drafts would slow the next.
 */
export async function apart(job: string, seed: number): Promise<number> {
  // boardgame.io and immer drop their development checks.
  const child = fork(import.meta.filename, [job, `${seed}`], {
    env: { ...process.env, NODE_ENV: 'production' },
  })
  let result = Number.NaN
  child.on('message', (message) => {
    result = Number(message)
  })
  const [code] = await once(child, 'close')
  if (code !== 0) throw new Error(`${job} failed.`)
  return result
}

/** Does the job that this process was started for. */
export async function serve(jobs: ReadonlyMap<string, Job>): Promise<void> {
  const [name = '', seed] = process.argv.slice(2)
  const job = jobs.get(name)
  if (!job) throw new Error(`There is no part "${name}".`)
  process.send?.(await job(Number(seed)))
}
