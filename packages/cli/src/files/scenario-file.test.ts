import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { foundryShip } from '../../../../tests/fixtures/foundry.ts'
import { errorOf } from '../../../../tests/fixtures/inputs.ts'
import { loadScenario } from './scenario-file.ts'

const folder = mkdtempSync(join(tmpdir(), 'aerobrake-'))
afterAll(() => rmSync(folder, { recursive: true }))
const file = join(folder, 'battle.yaml')
const heron = join(folder, 'ships', 'heron.json')
mkdirSync(join(folder, 'ships'))
writeFileSync(heron, JSON.stringify(foundryShip()))

function importing(path: string) {
  writeFileSync(file, `ships:\n  - side: a\n    import: ${path}`)
  return loadScenario(file)
}

test.each([
  ['from its own folder', 'ships/heron.json'],
  ['with backslashes', 'ships\\heron.json'],
  ['by its whole path', heron],
])('a scenario names a ship file %s', (_, path) => {
  expect(importing(path).scenario.ships[0].name).toBe('Tin Heron')
})

test('a missing ship file is a problem on its line', () => {
  expect(errorOf(() => importing('gone.json')).message).toBe(
    `${file}:3: ships[0].import: ${join(folder, 'gone.json')}: no such file or directory`,
  )
})

test('a scenario that cannot be read is a coded error', () => {
  expect(errorOf(() => loadScenario(folder))).toMatchObject({
    code: 'bad-scenario',
    message: `${folder}: is a folder, not a file`,
  })
  writeFileSync(file, ' '.repeat(2_000_001))
  expect(errorOf(() => loadScenario(file)).message).toBe(`${file}: is over the limit of 2 MB`)
})
