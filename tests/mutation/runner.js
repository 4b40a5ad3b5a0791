// A Stryker test runner. Stryker's own for vitest starts a worker and reloads every library for each mutant, which
// takes hours over some thousands. This one bundles the tests once, and evaluates the bundle afresh for each mutant.
import { readdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, relative } from 'node:path'
import { compileFunction } from 'node:vm'
import { buildSync } from 'esbuild'
import { vitest } from './vitest.js'

const require = createRequire(import.meta.url)
require('fast-check').configureGlobal({ seed: 1, numRuns: 60, endOnFailure: true })

/** A mutant faces every test in its own folder, and a spread of this many others. Fewer can only lower the score. */
const FROM_ELSEWHERE = 250

const FILES = readdirSync('packages', { recursive: true })
  .filter((file) => /^(core|replay|events)\/src\/.*\.test\.ts$/.test(file))
  .filter((file) => !file.startsWith('events') || file.includes('reducer'))
  .map((file) => join('packages', file))

function createRunner() {
  const stryker = Object.assign(globalThis.__stryker__ ?? {}, { hitCount: 0 })
  globalThis.__stryker__ = stryker
  const { outputFiles } = buildSync({
    stdin: {
      contents: `module.exports = {${FILES.map((file) => `'${file}': () => require('./${file}')`)}}`,
      resolveDir: process.cwd(),
    },
    tsconfig: 'tsconfig.base.json',
    absWorkingDir: process.cwd(),
    bundle: true,
    packages: 'external',
    platform: 'node',
    write: false,
  })
  const bundle = compileFunction(outputFiles[0].text, ['module', 'require'])

  /** Loads the engine anew, so that no cache carries one mutant's work to the next. Gives a file's tests on demand. */
  function load() {
    const tests = new Map()
    let collected
    const module = {}
    const shim = vitest((test) => collected.push(test))
    bundle(module, (name) => (name === 'vitest' ? shim : require(name)))
    return (file) => {
      if (!tests.has(file)) {
        collected = []
        module.exports[file]()
        tests.set(file, collected)
      }
      return tests.get(file)
    }
  }

  function everyId() {
    const testsIn = load()
    return FILES.flatMap((file) => testsIn(file).map((_, index) => `${file}#${index}`))
  }
  let ids

  return {
    capabilities: () => ({ reloadEnvironment: true }),

    async dryRun() {
      const testsIn = load()
      const tests = []
      for (const file of FILES) {
        for (const [index, { name, body }] of testsIn(file).entries()) {
          const began = performance.now()
          stryker.currentTestId = `${file}#${index}`
          try {
            await body()
          } catch (error) {
            return { status: 'error', errorMessage: `${file}: ${name}: ${error.stack}` }
          }
          tests.push({ id: stryker.currentTestId, name, status: 0, timeSpentMs: performance.now() - began })
          stryker.currentTestId = undefined
        }
      }
      return { status: 'complete', tests, mutantCoverage: stryker.mutantCoverage }
    },

    async mutantRun({ activeMutant, sandboxFileName, testFilter, hitLimit }) {
      Object.assign(stryker, { activeMutant: undefined, hitLimit: undefined })
      ids ??= everyId()
      const chosen = nearestFirst(relative('.', sandboxFileName), testFilter ?? ids)
      Object.assign(stryker, { activeMutant: activeMutant.id, hitCount: 0, hitLimit })
      const testsIn = load()
      for (const [ran, id] of chosen.entries()) {
        const [file, index] = id.split('#')
        try {
          await testsIn(file)[index]?.body()
        } catch (error) {
          if (stryker.hitCount > hitLimit) return { status: 'timeout', reason: 'It loops without end.' }
          return {
            status: 'killed',
            killedBy: [id],
            failureMessage: `${error?.message}`.slice(0, 200),
            nrOfTests: ran + 1,
          }
        }
      }
      return { status: 'survived', nrOfTests: chosen.length }
    },
  }
}

function nearestFirst(source, ids) {
  const isOwn = (id) => id.startsWith(source.replace(/\.ts$/, '.test.ts'))
  const isBeside = (id) => id.startsWith(`${dirname(source)}/`)
  const others = ids.filter((id) => !isBeside(id))
  const stride = Math.ceil(others.length / FROM_ELSEWHERE)
  return [
    ...ids.filter(isOwn),
    ...ids.filter((id) => isBeside(id) && !isOwn(id)),
    ...others.filter((_, index) => index % stride === 0),
  ]
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'bundled', factory: createRunner }]
